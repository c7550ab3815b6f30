<!-- The buttons that take Runs away: whole, as samples and as a report. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Document } from '#core/document/blocks.ts';
  import { fileNameFor } from '#core/format/text.ts';
  import { runsIn, type Source } from '#core/import/source.ts';
  import { distinctRuns } from '#core/run/distinct.ts';
  import { samplesToCsv } from '#core/run/samples-csv.ts';
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import { download, downloadRuns, fileStemFor } from '#ui/export/download.ts';
  import ReportButton from './ReportButton.svelte';
  import { askStatistician } from './statistician.ts';

  const { sources }: { sources: Source[] } = $props();
  const { runs } = $derived(distinctRuns(runsIn(sources)));

  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  function compose(): Promise<Document> {
    const given = $state.snapshot(runs);
    return askStatistician((remote) => remote.runsDocument(given, false), leaving.signal);
  }

  function saveSamples(): void {
    download(fileNameFor(fileStemFor(runs), 'csv'), samplesToCsv(runs), 'text/csv');
  }
</script>

{#if runs.length > 0}
  <button onclick={() => downloadRuns(runs)}>
    Download {runs.length > 1 ? 'Runs' : 'Run'} (JSON)
  </button>
  <button onclick={saveSamples}>Download samples (CSV)</button>
  <CopyMarkdown of={runs} {compose} />
{/if}
<ReportButton {sources} />
