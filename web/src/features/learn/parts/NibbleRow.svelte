<!-- One tile for each 4-bit value, in order. -->
<script lang="ts">
  import type { Role } from '../chain.ts';
  import { binaryOf, NIBBLES } from '../lessons/polynomials/small-field.ts';

  interface Props {
    label: string;
    kind: Role;
    marked: (value: number) => boolean;
    /** A second line under each value. */
    below?: (value: number) => string;
  }

  const { label, kind, marked, below }: Props = $props();
  const id = $props.id();
</script>

<div class="role-{kind}">
  <p {id}>{label}</p>
  <ol class="unmarked" aria-labelledby={id}>
    {#each [0, 4, 8, 12] as first (first)}
      <li>
        {#each NIBBLES.slice(first, first + 4) as value (value)}
          <svelte:element this={marked(value) ? 'mark' : 'span'}>
            {binaryOf(value)}
            {#if below}<b>{below(value)}</b>{/if}
          </svelte:element>
        {/each}
      </li>
    {/each}
  </ol>
</div>

<style>
  p {
    margin-bottom: var(--space-1);
    color: var(--tone);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
  }

  li {
    display: flex;
    gap: 2px;
  }

  li > :global(*) {
    display: grid;
    padding: var(--space-1) 0.4rem;
    border-radius: 4px;
    background: var(--wash);
    color: var(--tone);
    font: var(--text-sm) / 1.4 var(--font-mono);
  }

  li > :global(mark) {
    background: var(--tone);
    color: var(--surface);
  }
</style>
