<script lang="ts">
  import type { Bytes } from '#core/catalog/engine.ts';
  import { countOf } from '#core/format/text.ts';
  import { spread, traceAes } from './trace.ts';
  import { withBitFlipped } from '../../bytes.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import BitSlider from '../../parts/BitSlider.svelte';
  import ByteGrid from '../../parts/ByteGrid.svelte';
  import { kept, oneOf, whole } from '../../work.svelte.ts';

  const { block, key }: { block: Bytes; key: Bytes } = $props();

  const BITS = [0, 1, 2, 3, 4, 5, 6, 7];

  const TARGETS = ['block', 'key'] as const;

  const work = kept('aes.avalanche', { target: oneOf(TARGETS), byte: whole(0), bit: whole(0, 7) });
  const { target, bit } = $derived(work);

  const original = $derived({ block, key }[target]);
  const index = $derived(Math.min(work.byte, original.length - 1));
  const second = $derived({ block, key, [target]: withBitFlipped(original, index, bit) });
  const rounds = $derived(spread(traceAes(key, block), traceAes(second.key, second.block)));
  const everywhere = $derived(rounds.findIndex(({ difference }) => difference.every(Boolean)));

  /** A byte is a tile of 4 × 2 bits, placed as in the state. */
  function tiles(difference: Bytes, differing: boolean): string {
    return [...difference]
      .flatMap((byte, at) =>
        BITS.filter((place) => Boolean(byte & (128 >> place)) === differing).map((place) => {
          const x = 26 * (at >> 2) + 5.5 * (place % 4);
          const y = 22 * (at % 4) + 8.5 * (place >> 2);
          return `M${x} ${y}h5v8h-5z`;
        }),
      )
      .join('');
  }
</script>

<div class="card stack">
  <div class="controls">
    <ChipGroup legend="Change the" values={TARGETS} bind:value={work.target} />
    <BitSlider bind:bit={work.bit} />
  </div>
  <ByteGrid
    label="Pick the byte to change"
    kind={target === 'key' ? 'secret' : 'plain'}
    bytes={second[target]}
    marked={(at) => at === index}
    harm
    bind:selected={() => index, (value) => (work.byte = value!)}
  />
  <ol class="columns tiles unmarked" style:--column="max(4.5rem, 13%)">
    {#each rounds as { difference, bits }, round (round)}
      <li>
        <svg viewBox="0 0 100 83" aria-hidden="true">
          <path class="same" d={tiles(difference, false)} />
          <path class="different" d={tiles(difference, true)} />
        </svg>
        <p><span class="muted">Round {round}</span> <strong>{countOf(bits, 'bit')}</strong></p>
      </li>
    {/each}
  </ol>
  <p class="outcome" role="status">
    All 16 bytes differ after round {everywhere}. In the end, {rounds.at(-1)!.bits} of 128 bits differ.
  </p>
</div>

<style>
  ol {
    gap: var(--space-4) clamp(var(--space-3), 2vw, var(--space-5));
  }

  li p {
    display: grid;
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  svg {
    display: block;
    margin-bottom: var(--space-1);
  }

  .same {
    fill: var(--sunken);
  }

  .different {
    fill: var(--error);
  }
</style>
