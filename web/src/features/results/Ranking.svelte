<!-- The one chart that results open with, and the ranking of one workload. -->
<script lang="ts">
  import type { WorkloadResult } from '#core/inference/results.ts';
  import { rankedFigure, sizeFigures } from '#core/report/figures.ts';
  import { findingFor } from '#core/report/finding.ts';
  import type { Report } from '#core/report/report.ts';
  import FigureView from '#ui/components/FigureView.svelte';
  import TableView from '#ui/components/TableView.svelte';

  interface Props {
    report: Report;
    among: string[];
    workload: WorkloadResult;
    onpick: (workloadKey: string) => void;
  }

  const { report, among, workload, onpick }: Props = $props();
  const id = $props.id();

  const ranked = $derived(rankedFigure(workload));
  const bySize = $derived(sizeFigures(report, 'throughput'));
</script>

<!-- Where the sizes take several charts, none of them shows every contender. -->
<FigureView
  figure={bySize.length === 1 ? bySize[0]! : ranked}
  {among}
  tableBelow={bySize.length !== 1}
/>
<section class="stack tight" aria-labelledby={id}>
  <div class="row apart">
    <h2 {id}>Ranking</h2>
    {#if report.workloads.length > 1}
      <select aria-label="Workload" bind:value={() => workload.key, onpick}>
        {#each report.workloads as { key, label } (key)}<option value={key}>{label}</option>{/each}
      </select>
    {/if}
  </div>
  {#if workload !== report.headline}<p class="prose">{findingFor(workload)}</p>{/if}
  <TableView table={ranked.table} titled={false} />
  {#if report.noiseFloor}<p class="small muted">{report.noiseFloor.text}</p>{/if}
</section>
