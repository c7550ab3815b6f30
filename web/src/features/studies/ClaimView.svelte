<script lang="ts">
  import type { ClaimResult } from './claims/claim.ts';
  import { evidenceTable } from './claims/evidence.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import Unbroken from '#ui/components/Unbroken.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  interface Props {
    claim: ClaimResult;
    isMeasured: boolean;
    /** False where the study measured one subject, whose verdict is then the claim's. */
    bySubject: boolean;
  }

  const { claim, isMeasured, bySubject }: Props = $props();

  const table = $derived(evidenceTable(claim));
</script>

<div class={['stack claim', { isMeasured, bySubject }]}>
  <div class="statement">
    <span class="number muted">{claim.id}</span>
    <div>
      <p><Unbroken text={claim.text} /></p>
      {#if claim.remark}<p class="small muted">{claim.remark}</p>{/if}
    </div>
  </div>
  <div class="small indented">
    <p><span class="eyebrow">Published</span> <VerdictBadge verdict={claim.published.verdict} /></p>
    <p class="muted"><Unbroken text={claim.published.evidence} /></p>
  </div>
  {#if isMeasured}
    <div class="small indented">
      <p><span class="eyebrow">Measured</span> <VerdictBadge verdict={claim.verdict} /></p>
      {#each bySubject ? claim.subjects : [] as { subject, verdict, evidence }, index (index)}
        <p class="subject">
          <VerdictBadge {verdict} />
          <span>
            <strong>{subject}.</strong> <span class="muted"><Unbroken text={evidence} /></span>
          </span>
        </p>
      {:else}
        <p class="muted"><Unbroken text={claim.evidence} /></p>
      {/each}
    </div>
  {/if}
  {#if table.rows.length > 0}
    <div class="small indented evidence">
      <Disclosure summary="Evidence"><TableView {table} titled={false} /></Disclosure>
    </div>
  {/if}
</div>

<style>
  .claim {
    gap: var(--space-2) var(--space-5);
  }

  .statement {
    display: grid;
    grid-template-columns: 2rem minmax(0, 1fr);
  }

  .number {
    font-weight: 600;
  }

  .eyebrow {
    margin-right: var(--space-1);
  }

  .indented {
    padding-left: 2rem;
  }

  .subject {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
    place-items: baseline start;
    margin-top: var(--space-1);
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 550;
  }

  .evidence {
    grid-column: 1 / -1;
  }

  @media (min-width: 56rem) {
    .claim {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }

    .isMeasured {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr) minmax(0, 1fr);
    }

    .bySubject {
      grid-template-columns: minmax(0, 5fr) minmax(0, 3fr) minmax(0, 7fr);
    }

    .indented:not(.evidence) {
      padding-left: 0;
    }
  }
</style>
