<!-- A Section of results, which is plain data: its paragraphs, then its figures, then its tables. -->
<script lang="ts">
  import type { DataTable, Section as Results } from '#core/document/model.ts';
  import { identitiesAmong, peersOf } from '#core/document/figure-set.ts';
  import Disclosure from './Disclosure.svelte';
  import FigureView from './FigureView.svelte';
  import Section from './Section.svelte';
  import TableView from './TableView.svelte';

  interface Props {
    section: Results;
    /** The identities that keep one look across several sections. By default, this one's. */
    among?: string[];
    /** It is a line that opens, in place of a heading. */
    folded?: boolean;
  }

  const { section, among, folded = false }: Props = $props();
  const { title, paragraphs, figures, tables } = $derived(section);

  const SHORT_ROWS = 6;

  const identities = $derived(among ?? identitiesAmong(figures));
  const inThrees = $derived(figures.length % 3 === 0 && figures.every(({ kind }) => kind === 'xy'));

  /** Where there are several, long tables fold away. The first has more room. */
  function isFolded({ rows }: DataTable, index: number): boolean {
    return tables.length > 1 && rows.length > (index === 0 ? 3 : 1) * SHORT_ROWS;
  }
</script>

{#snippet contents()}
  {#each paragraphs as paragraph, index (index)}<p class="prose">{paragraph}</p>{/each}
  {#if figures.length > 0}
    <div class="columns" style:--column={inThrees ? '20rem' : '26rem'}>
      {#each figures as figure, index (index)}
        <FigureView
          {figure}
          among={identities}
          peers={peersOf(figure, figures)}
          tableBelow={tables.includes(figure.table)}
        />
      {/each}
    </div>
  {/if}
  {#each tables as table, index (index)}
    {#if isFolded(table, index)}
      <Disclosure summary={table.title}><TableView {table} titled={false} /></Disclosure>
    {:else}
      <TableView {table} />
    {/if}
  {/each}
{/snippet}

{#if folded}
  <Disclosure summary={title} children={contents} />
{:else}
  <Section {title} children={contents} />
{/if}
