<script lang="ts">
  import { countOf, formatBytes } from '#core/format/text.ts';
  import type { Answer } from './answer.ts';
  import { crossoverText, sizeMapFigure, sizeMapOf } from './size-map.ts';
  import { mainDirection } from './usage.ts';
  import FigureView from '#ui/components/FigureView.svelte';
  import Section from '#ui/components/Section.svelte';

  const { answer }: { answer: Answer } = $props();

  const map = $derived(sizeMapOf(answer));
</script>

{#if map.stops.length > 1}
  <Section
    title="The winner by message size"
    lead="If every message had one size and was only {mainDirection(
      answer.usage,
    )}ed. This is by the time for one message, with no download or cold start."
  >
    <ol class="unmarked">
      {#each map.stops as { bytes, winners } (bytes)}
        <li class={{ pick: winners.includes(answer.pick.candidate) }}>
          <strong>{formatBytes(bytes)}</strong>
          <span>{winners[0]!.name}</span>
          {#if winners.length > 1}
            <span class="muted">
              too close to call against {winners.length > 2
                ? countOf(winners.length - 1, 'other')
                : winners[1]!.name}
            </span>
          {/if}
        </li>
      {/each}
    </ol>
    <p class="prose">
      {crossoverText(map)}
      <span class="muted">
        At the shaded sizes, nothing is clearly faster than the recommended cipher.
      </span>
    </p>
    <FigureView figure={sizeMapFigure(map, answer)} />
  </Section>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-1);
  }

  li {
    display: grid;
    align-content: start;
    padding: var(--space-3);
    border-top: 3px solid var(--rule-strong);
    background: var(--surface);
    font-size: var(--text-sm);
  }

  .pick {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
