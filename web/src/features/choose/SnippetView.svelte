<script lang="ts">
  import { codeFor } from './advice.ts';
  import type { Answer } from './answer.ts';
  import type { Candidate } from './candidates.ts';
  import Section from '#ui/components/Section.svelte';
  import SourceView from './SourceView.svelte';

  const { answer, pick }: { answer: Answer; pick: Candidate } = $props();
  const id = $props.id();

  let shownKey = $derived(pick.key);
  const candidates = $derived(answer.ranked.map(({ candidate }) => candidate));
  const snippet = $derived(codeFor(candidates.find(({ key }) => key === shownKey) ?? pick, answer));
</script>

<Section title="How to use it">
  <div class="field">
    <label for={id}>Code for</label>
    <select {id} bind:value={shownKey}>
      {#each candidates as { key, name } (key)}<option value={key}>{name}</option>{/each}
    </select>
  </div>
  {#if snippet}
    <SourceView {...snippet} />
  {:else}
    <p class="muted">This is your own module, so you have its code already.</p>
  {/if}
</Section>

<style>
  .field {
    max-width: 24rem;
  }
</style>
