<script lang="ts">
  import type { WorkloadResult } from '#core/inference/results.ts';
  import { rankedFigure, scalingFigures, sizeFigures, type Measure } from '#core/report/figures.ts';
  import type { Report } from '#core/report/report.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import FigureView from '#ui/components/FigureView.svelte';
  import Section from '#ui/components/Section.svelte';

  const { report, among, workload }: { report: Report; among: string[]; workload: WorkloadResult } =
    $props();

  const CHARTS_AT_A_TIME = 6;
  const MEASURES = { throughput: 'Throughput', time: 'Time per message' };

  let chosen = $state<Measure>('throughput');
  let shown = $state(CHARTS_AT_A_TIME);

  const bySize = $derived({
    throughput: sizeFigures(report, 'throughput'),
    time: sizeFigures(report, 'time'),
  });
  const scaling = $derived(scalingFigures(report));
  // An empty message has a time but no throughput, so one measure can have charts without the other.
  const measure = $derived(bySize.throughput.length > 0 ? chosen : 'time');
  const figures = $derived([...bySize[measure], ...scaling]);
</script>

<Section title="All charts">
  {#if bySize.throughput.length > 0}
    <ChipGroup
      legend="Against size, show"
      values={['throughput', 'time'] as const}
      labelOf={(option) => MEASURES[option]}
      bind:value={chosen}
    />
  {/if}
  {#if figures.length > 0}
    <div class="columns">
      {#each figures.slice(0, shown) as figure, index (index)}<FigureView
          {figure}
          {among}
          peers={scaling.includes(figure)
            ? scaling.filter(({ y }) => y.unit === figure.y.unit)
            : bySize[measure]}
        />{/each}
    </div>
  {/if}
  {#if figures.length > shown}
    <p>
      <button onclick={() => (shown += CHARTS_AT_A_TIME)}>
        Show more charts ({figures.length - shown} left)
      </button>
    </p>
  {/if}
  <FigureView figure={rankedFigure(workload)} {among} />
</Section>
