<script lang="ts">
  import { countOf } from '#core/format/text.ts';
  import type { Bytes } from '#core/catalog/engine.ts';
  import { BLOCK_BYTES } from '../../bytes.ts';
  import { deduce, watch } from './leak.ts';
  import { linesPerTable, STRATEGIES } from './tables.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import ByteGrid from '../../parts/ByteGrid.svelte';
  import { draw, kept, whole } from '../../work.svelte.ts';

  const { hashKey }: { hashKey: Bytes } = $props();

  const WIDTH = 640;
  const HEIGHT = 160;

  const work = kept('gcm.tables', {
    strategy: whole(STRATEGIES.length - 1, STRATEGIES.length - 1),
    watched: whole(0, 100),
  });

  const strategy = $derived(STRATEGIES[work.strategy]!);
  const ciphertexts = $derived(
    Array.from({ length: work.watched }, (_, at) => draw(`watched ${at}`, 2 * BLOCK_BYTES)),
  );
  const sightings = $derived(ciphertexts.map((bytes) => watch(strategy, hashKey, bytes)));
  const learned = $derived(deduce(strategy, sightings));
  const lines = $derived(sightings.at(-1)?.lines ?? []);
  const cell = $derived({
    width: WIDTH / linesPerTable(strategy),
    height: (HEIGHT * strategy.indexBits) / 128,
  });

  const choose = (index: number): unknown => ([work.strategy, work.watched] = [index, 0]);
  const watchOne = (): unknown => (work.watched = learned.hashKey ? 0 : work.watched + 1);
</script>

<div class="controls">
  <ChipGroup
    legend="Tables for each key"
    values={[...STRATEGIES.keys()]}
    labelOf={(index) => STRATEGIES[index]!.name}
    bind:value={() => work.strategy, choose}
  />
  <button class="primary" onclick={watchOne}>
    {learned.hashKey ? 'Start again' : 'Watch a message'}
  </button>
</div>
<div class="card stack">
  <p>{strategy.method}</p>
  {#if strategy.tables > 0}
    <figure>
      <svg
        role="img"
        aria-label="Cache lines read: {lines.join(', ') || 'none yet'}"
        viewBox="0 0 {WIDTH} {HEIGHT}"
        preserveAspectRatio="none"
      >
        <pattern id="cache-line" {...cell} patternUnits="userSpaceOnUse">
          <rect class="idle" width={cell.width - 1} height={cell.height - 1} />
        </pattern>
        <rect width={WIDTH} height={HEIGHT} fill="url(#cache-line)" />
        {#each lines as line, row (row)}
          <rect
            class="read"
            x={line * cell.width}
            y={row * cell.height}
            width={cell.width - 1}
            height={cell.height - 1}
          />
        {/each}
      </svg>
      <figcaption class="small muted">
        One multiplication. Each row is one lookup, and its {linesPerTable(strategy)} boxes are the cache
        lines of its table. The filled box is the line that was fetched.
      </figcaption>
    </figure>
  {/if}
  <p class="outcome" role="status">
    After {countOf(sightings.length, 'message')}: you have learnt {learned.bits} of the 128 bits’ worth
    of H.
    {#if learned.hashKey}Solved.{/if}
    {#if strategy.tables === 0}There are no lookups to watch.{/if}
  </p>
  <div class="columns" style:--column="28.8rem">
    <ByteGrid
      label="H, as you worked it out"
      kind="secret"
      bytes={learned.hashKey ?? new Array(BLOCK_BYTES).fill(null)}
    />
    <ByteGrid label="The real H" kind="secret" bytes={hashKey} />
  </div>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    height: clamp(9rem, 22vw, 14rem);
    margin-bottom: var(--space-2);
  }

  .idle {
    fill: var(--sunken);
  }

  .read {
    fill: var(--error);
  }
</style>
