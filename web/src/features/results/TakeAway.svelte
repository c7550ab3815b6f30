<!-- The buttons that take results away: as Runs, as samples, as Markdown and as a report. -->
<script lang="ts">
  import type { Remote } from 'comlink';
  import { onDestroy, type Snippet } from 'svelte';
  import type { Parts } from '#core/document/blocks.ts';
  import { documentToMarkdown } from '#core/export/markdown.ts';
  import { fileNameFor } from '#core/format/text.ts';
  import { runsIn, type Source } from '#core/import/source.ts';
  import { messageOf } from '#core/input-error.ts';
  import { distinctRuns } from '#core/run/distinct.ts';
  import { samplesToCsv } from '#core/run/samples-csv.ts';
  import CopyButton from '#ui/components/CopyButton.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import Section from '#ui/components/Section.svelte';
  import { download, downloadRuns, fileStemFor } from '#ui/export/download.ts';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import { callWorker } from '#worker/call.ts';
  import { getReportSubject } from './report-subject.ts';
  import type { writeReport } from './report.worker.ts';
  import { askStatistician } from './statistician.ts';

  interface Props {
    sources: Source[];
    /** What is copied as Markdown, where that is not the usual results of the sources. */
    document?: Parts;
    children?: Snippet;
  }

  const { sources, document, children }: Props = $props();
  const readSubject = getReportSubject() ?? (() => ({ sources, choices: {} }));

  let isWriting = $state(false);
  let problem = $state<string | null>(null);

  const { runs } = $derived(distinctRuns(runsIn(sources)));

  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  function saveSamples(): void {
    download(fileNameFor(fileStemFor(runs), 'csv'), samplesToCsv(runs), 'text/csv');
  }

  function markdown(): Promise<string> | string {
    if (document) return documentToMarkdown(document);
    return askStatistician((remote) => remote.markdownOf(sources), leaving.signal);
  }

  async function saveReport(): Promise<void> {
    if (isWriting) return;
    [isWriting, problem] = [true, null];
    const { sources: given, choices } = $state.snapshot(readSubject());
    const [only, another] = given;
    const fileStem = another ? 'cipherbench' : only!.name.replace(/\.[a-z]+$/i, '');
    const stem = runsIn(given).length > 0 ? fileStemFor(runsIn(given)) : fileStem;
    try {
      const html = await callWorker(
        new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' }),
        (write: Remote<typeof writeReport>) => write(given, choices),
        leaving.signal,
      );
      download(fileNameFor(`${stem} report`, 'html'), html, 'text/html');
    } catch (error) {
      problem = messageOf(error);
    }
    isWriting = false;
  }
</script>

<Section
  title="Take it with you"
  lead="The report opens again to these same results, and has scripts that repeat its ANOVA in R and Python.{runs.length >
  0
    ? ' A Run holds the plan, the environment and every sample. The CSV has one sample a row.'
    : ''}"
>
  <div class="row">
    {#if runs.length > 0}
      <button onclick={() => downloadRuns(runs)}>
        Download {runs.length > 1 ? 'Runs' : 'Run'} (JSON)
      </button>
      <button onclick={saveSamples}>Download samples (CSV)</button>
    {/if}
    <button disabled={instrument.busy} aria-busy={isWriting} onclick={saveReport}>
      {isWriting ? 'Writing the report…' : 'Download report (HTML)'}
    </button>
    <!-- For other results, the button stops saying “Copied”. -->
    {#key document ?? sources}<CopyButton text={markdown}>Copy as Markdown</CopyButton>{/key}
    {@render children?.()}
  </div>
  {#if problem}<Notice tone="error" title="The report could not be made">{problem}</Notice>{/if}
</Section>
