<!-- Figures side by side, drawn alike. -->
<script lang="ts">
  import { identitiesAmong, peersOf } from '#core/document/figure-set.ts';
  import type { DataTable, Figure } from '#core/document/model.ts';
  import FigureView from './FigureView.svelte';

  interface Props {
    figures: Figure[];
    among?: string[];
    /** Those that the page shows beside them. */
    tables: DataTable[];
  }

  const { figures, among, tables }: Props = $props();

  const AT_A_TIME = 6;

  let shown = $state(AT_A_TIME);

  const inThrees = $derived(figures.length % 3 === 0 && figures.every(({ kind }) => kind === 'xy'));
</script>

<div class="columns" style:--column={inThrees ? '20rem' : '26rem'}>
  {#each figures.slice(0, shown) as figure, at (at)}
    <FigureView
      {figure}
      among={among ?? identitiesAmong(figures)}
      peers={peersOf(figure, figures)}
      tableBelow={tables.includes(figure.table)}
    />
  {/each}
</div>
{#if figures.length > shown}
  <p>
    <button onclick={() => (shown += AT_A_TIME)}>
      Show more charts ({figures.length - shown} left)
    </button>
  </p>
{/if}
