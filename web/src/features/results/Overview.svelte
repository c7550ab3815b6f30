<!-- The results of Runs and of `openssl speed`, which need no choices from the user. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { runsIn, type Source } from '#core/import/source.ts';
  import { messageOf } from '#core/input-error.ts';
  import { comparableRuns, runTitle } from '#core/run/distinct.ts';
  import { listOf } from '#core/format/text.ts';
  import { experimentSection } from '#core/report/experiment.ts';
  import type { Renaming } from '#core/report/analysis/names.ts';
  import CopyButton from '#ui/components/CopyButton.svelte';
  import Failures from '#ui/components/Failures.svelte';
  import Finding from '#ui/components/Finding.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import Section from '#ui/components/Section.svelte';
  import SectionView from '#ui/components/SectionView.svelte';
  import Details from './Details.svelte';
  import ReportButton from './ReportButton.svelte';
  import RunDownloads from './RunDownloads.svelte';
  import FoldedResults from './FoldedResults.svelte';
  import RunResults from './RunResults.svelte';
  import Statistics from './Statistics.svelte';
  import { askStatistician } from './statistician.ts';

  const { sources, renaming }: { sources: Source[]; renaming?: Renaming } = $props();

  const { runs, notes } = $derived(comparableRuns(runsIn(sources)));
  /** A lone Run is shown as on the page that made it, even one that has no samples. */
  const lone = $derived(runs.length > 1 ? undefined : (runs[0] ?? runsIn(sources)[0]));
  const tables = $derived(sources.filter(({ kind }) => kind === 'delimited'));
  const hasRates = $derived(sources.some(({ kind }) => kind === 'openssl'));

  const overview = $derived.by(() => {
    const [given, names, signal] = [sources, renaming, getAbortSignal()];
    if (!lone) return askStatistician((remote) => remote.overviewOf(given, names), signal);
    if (!hasRates) return null;
    return askStatistician(
      async (remote) => ({ finding: null, sections: await remote.opensslSections(given) }),
      signal,
    );
  });
</script>

{#if lone && runsIn(sources).length > 1}
  <Notice>{notes.join(' ')}</Notice>
{/if}
{#if tables.length > 0}
  <Notice>
    These files are tables, and are left out of the results for Runs: {listOf(
      tables.map(({ name }) => name),
    )}.
  </Notice>
{/if}
{#if !lone}{#each runs as run (run.id)}<Failures {run} />{/each}{/if}
{#await overview}
  <p class="muted" role="status">Analysing…</p>
{:then results}
  {#if results?.finding}<Finding text={results.finding} />{/if}
  {#if results && runsIn(sources).length === 0}<div class="row">
      <ReportButton {sources} />
    </div>{/if}
  {#each results?.sections ?? [] as section, index (index)}<SectionView {section} />{/each}
{:catch error}
  <Notice tone="error" title="These runs cannot be analysed"><p>{messageOf(error)}</p></Notice>
{/await}
{#if lone}
  <RunResults run={lone} />
{:else if runs.length > 0}
  {const method = $derived(experimentSection(runs))}
  <Details labels={{ statistics: 'Statistics', method: 'Method' }} isAddressed>
    {#snippet part(id)}
      {#if id === 'statistics'}<Statistics {runs} />{:else}<SectionView section={method} />{/if}
    {/snippet}
  </Details>
  <Section
    title="Take it with you"
    lead="The report covers the whole experiment, and opens again to these same results."
  >
    <div class="row">
      <RunDownloads {sources} />
      <CopyButton text={method.paragraphs.join('\n\n')}>Copy the method</CopyButton>
    </div>
    {#each runs as run, index (run.id)}
      <FoldedResults {run} summary="Run {index + 1}: {runTitle(run)}" />
    {/each}
  </Section>
{/if}
