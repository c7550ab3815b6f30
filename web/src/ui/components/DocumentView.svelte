<!-- Draws a Document. Each of its slots is filled by the snippet of that name, or else with its own blocks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    isKind,
    type Block,
    type Choice,
    type Document,
    type Section as Part,
  } from '#core/document/blocks.ts';
  import type { DataTable, Figure } from '#core/document/model.ts';
  import Details from './Details.svelte';
  import Disclosure from './Disclosure.svelte';
  import FigureSet from './FigureSet.svelte';
  import Finding from './Finding.svelte';
  import Section from './Section.svelte';
  import TableView from './TableView.svelte';
  import TextBlock from './TextBlock.svelte';

  interface Props {
    document: Document;
    /** The identities that keep one look in every figure. By default, each set of figures has its own. */
    among?: string[];
    /** False where the address cannot say which part is open, as when one page has several documents. */
    isAddressed?: boolean;
    [slot: string]: unknown;
  }

  const { document, among, isAddressed = true, ...slots }: Props = $props();

  const SHORT_ROWS = 6;

  /** By legend, so that choices of the same thing move together. */
  const chosen: Record<string, string> = $state({});

  const isFigure = (block?: Block): block is Figure => isKind(block, 'xy', 'bars');
  const isLinked = (block: Block): block is Part => isKind(block, 'section') && 'id' in block;

  /** The figures that follow each other from this one on. */
  function figuresFrom(blocks: Document, start: number): Figure[] {
    const end = blocks.findIndex((block, at) => at > start && !isFigure(block));
    return blocks.slice(start, end < 0 ? undefined : end).filter(isFigure);
  }

  /** Where there are several, long tables fold away. The first has more room. */
  function isLong(table: DataTable, tables: DataTable[]): boolean {
    return tables.length > 1 && table.rows.length > (table === tables[0] ? 3 : 1) * SHORT_ROWS;
  }
</script>

{#snippet choice({ legend, options }: Choice)}
  {const option = $derived(options.find(({ title }) => title === chosen[legend]) ?? options[0]!)}
  {#if options.length > 1}
    <label class="field">
      {legend}
      <select bind:value={() => option.title, (title) => (chosen[legend] = title)}>
        {#each options as { title }, at (at)}<option>{title}</option>{/each}
      </select>
    </label>
  {/if}
  {@render contents(option.blocks, options.length > 1 ? option.title : undefined)}
{/snippet}

{#snippet section({ title, blocks }: Part)}
  <Section {title}>{@render contents(blocks, title)}</Section>
{/snippet}

{#snippet contents(blocks: Document, heading?: string)}
  {const tables = $derived(blocks.filter((block) => isKind(block, 'table')))}
  {const linked = $derived(blocks.filter(isLinked))}
  {#each blocks as block, at (at)}
    {#if isFigure(block)}
      {#if !isFigure(blocks[at - 1])}<FigureSet
          figures={figuresFrom(blocks, at)}
          {among}
          {tables}
        />{/if}
    {:else if isLinked(block)}
      {#if block === linked[0]}<Details sections={linked} {isAddressed} {section} />{/if}
    {:else if isKind(block, 'section')}
      {#if block.foldedIn?.includes('page')}
        <Disclosure summary={block.title}>{@render contents(block.blocks, block.title)}</Disclosure>
      {:else}
        {@render section(block)}
      {/if}
    {:else if isKind(block, 'table')}
      {#if isLong(block, tables)}
        <Disclosure summary={block.title}><TableView table={block} titled={false} /></Disclosure>
      {:else}
        <TableView table={block} titled={block.title !== heading} />
      {/if}
    {:else if isKind(block, 'finding')}
      <Finding {...block}>{@render contents(block.blocks)}</Finding>
    {:else if isKind(block, 'choice')}
      {@render choice(block)}
    {:else if isKind(block, 'slot')}
      {const filling = $derived(slots[block.name] as Snippet | undefined)}
      {#if filling}{@render filling()}{:else}{@render contents(block.blocks)}{/if}
    {:else}
      <TextBlock {block} />
    {/if}
  {/each}
{/snippet}

{@render contents(document)}

<style>
  label {
    justify-self: start;
    max-width: 100%;
  }
</style>
