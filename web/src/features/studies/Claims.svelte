<script lang="ts">
  import { VERDICTS, type ClaimResult } from './claims/claim.ts';
  import { VERDICT_MEANINGS, verdictsTable } from './claims/evidence.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import Section from '#ui/components/Section.svelte';
  import TableExport from '#ui/export/TableExport.svelte';
  import ClaimView from './ClaimView.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  interface Props {
    /** The study's. */
    title: string;
    claims: ClaimResult[];
    isMeasured: boolean;
  }

  const { title, claims, isMeasured }: Props = $props();

  const bySubject = $derived(
    new Set(claims.flatMap(({ subjects }) => subjects.map(({ subject }) => subject))).size > 1,
  );
</script>

<Section
  title="The claims"
  lead="The claims are in our words. Where a study says “about”, we chose how close is close enough."
>
  <Disclosure small summary="What the verdicts mean">
    <dl class="terms">
      {#each VERDICTS as verdict (verdict)}
        <dt><VerdictBadge {verdict} /></dt>
        <dd>{VERDICT_MEANINGS[verdict]}</dd>
      {/each}
    </dl>
    <p class="prose muted">
      Published numbers have no error bars, so they are compared as they stand. A measurement
      decides a claim only if its whole 95% interval is on one side of the claimed value, or close
      enough to it, after allowing for the number of comparisons.
    </p>
  </Disclosure>
  <ol class="unmarked" aria-label="Claims">
    {#each claims as claim (claim.id)}<li><ClaimView {claim} {isMeasured} {bySubject} /></li>{/each}
  </ol>
  <TableExport opener="Export the verdicts" table={verdictsTable(`Verdicts: ${title}`, claims)} />
</Section>

<style>
  li {
    padding: var(--space-4) 0;
    border-top: 1px solid var(--rule);
  }
</style>
