<script lang="ts">
  import type { Report } from '#core/report/report.ts';
  import { distributionFigure, timeOrderFigure } from '#core/report/sample-figures.ts';
  import FigureView from '#ui/components/FigureView.svelte';
  import Section from '#ui/components/Section.svelte';

  const { report, among }: { report: Report; among: string[] } = $props();

  let result = $derived(report.headline!.ranked[0]!);
</script>

<Section
  title="Samples"
  lead="Every timing of one contender on one kind of work. Outliers are flagged, never removed."
>
  {#snippet actions()}
    {#if report.cells.length > 1}
      <label class="field">
        Show
        <select bind:value={result}>
          {#each report.workloads as { key, label, ranked } (key)}
            <optgroup {label}>
              {#each ranked as option (option.index)}
                <option value={option}>{option.label} · {label}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      </label>
    {/if}
  {/snippet}
  <div class="columns">
    <FigureView figure={distributionFigure(result)} {among} />
    <FigureView figure={timeOrderFigure(result)} {among} />
  </div>
</Section>
