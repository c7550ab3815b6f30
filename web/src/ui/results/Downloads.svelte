<script lang="ts">
  import { planToOptions } from '../../core/plan/options.ts';
  import type { Run } from '../../core/run/run.ts';
  import { samplesToCsv } from '../../core/run/samples-csv.ts';
  import CopyButton from '../components/CopyButton.svelte';
  import Section from '../components/Section.svelte';
  import { download, fileNameFor } from '../download.ts';
  import ReportButton from '../export/ReportButton.svelte';
  import { hrefFor } from '../router.svelte.ts';
  import { downloadRuns, fileStemFor } from '../saved-runs/download-runs.ts';

  const { run }: { run: Run } = $props();

  const options = $derived(planToOptions(run.plan));
  const stem = $derived(fileStemFor([run]));

  function saveSamples(): void {
    download(fileNameFor(stem, 'csv'), samplesToCsv([run]), 'text/csv');
  }
</script>

<Section
  title="Take it with you"
  lead="The Run holds the plan, the environment and every sample, and opens again to these same results. The CSV has one sample a row, for R or pandas."
>
  <div class="row">
    <button onclick={() => downloadRuns([run])}>Download Run (JSON)</button>
    <button onclick={saveSamples}>Download samples (CSV)</button>
    <ReportButton sources={[{ name: stem, kind: 'runs', runs: [run] }]} />
    {#if options}
      <CopyButton text={new URL(hrefFor('bench', options), location.href).href}>
        Copy link to this plan
      </CopyButton>
    {/if}
  </div>
</Section>
