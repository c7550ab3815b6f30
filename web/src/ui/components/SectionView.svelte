<script lang="ts">
  import type { Section as Results } from '../../core/report/section.ts';
  import FigureView from './FigureView.svelte';
  import Section from './Section.svelte';
  import TableView from './TableView.svelte';

  const { section }: { section: Results } = $props();
</script>

<Section title={section.title}>
  {#each section.paragraphs as paragraph, index (index)}<p class="prose">{paragraph}</p>{/each}
  {#if section.figures.length > 0}
    <div class="columns" style:--column={section.figures.length === 3 ? '20rem' : '26rem'}>
      {#each section.figures as figure, index (index)}<FigureView {figure} />{/each}
    </div>
  {/if}
  {#each section.tables as table, index (index)}<TableView {table} />{/each}
</Section>
