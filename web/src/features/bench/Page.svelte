<script lang="ts" module>
  import Later from '#ui/components/Later.svelte';
  import { Shown } from '#ui/state/shown.svelte.ts';

  const shown = new Shown('bench');
</script>

<script lang="ts">
  import { messageOf } from '#core/input-error.ts';
  import { planToOptions, type Design } from '#core/plan/options.ts';
  import type { Run } from '#core/run/run.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import FileButton from '#ui/components/FileButton.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import { reveal } from '#ui/reveal.ts';
  import { hrefFor, navigate, type PageProps } from '#ui/router.svelte.ts';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import Calibration from './Calibration.svelte';
  import EmptyResults from './EmptyResults.svelte';
  import PlanPanel from './PlanPanel.svelte';

  const { query }: PageProps = $props();

  let results = $state<HTMLElement>();
  let fileProblem = $state<string | null>(null);
  /** Until something is run or opened here, the results may be of another plan than the one above them. */
  let areEarlier = $state(true);

  const sources = $derived(shown.at('runs')?.sources ?? []);
  const runs = $derived(sources.flatMap((source) => (source.kind === 'runs' ? source.runs : [])));
  const hasRuns = $derived(runs.length > 0);
  const design = $derived(designOf(runs));
  const view = $derived(hasRuns && import('#features/results/Results.svelte'));

  async function show(given: Run[]): Promise<void> {
    [fileProblem, areEarlier] = [null, false];
    void shown.put('runs', [{ name: 'Benchmark', kind: 'runs', runs: given }]);
    await Promise.allSettled([view]);
    await reveal(() => results);
  }

  /** Null where the Runs are of different plans, or of one that this page cannot set up. */
  function designOf(given: Run[]): Design | null {
    const [options, ...others] = given.map(({ plan }) =>
      planToOptions({ ...plan, seed: given[0]!.plan.seed }),
    );
    const isOnePlan = others.every((other) => JSON.stringify(other) === JSON.stringify(options));
    return options && isOnePlan
      ? { ...options, ...(others.length > 0 && { repeat: String(given.length) }) }
      : null;
  }

  function openRuns(opened: Run[]): void {
    const own = designOf(opened);
    if (own) navigate('bench', own);
    void show(opened);
  }

  async function open([file]: File[]): Promise<void> {
    try {
      const opened = await (await import('./open-file.ts')).openPlanOrRuns(file!);
      fileProblem = null;
      if (Array.isArray(opened)) openRuns(opened);
      else navigate('bench', opened);
    } catch (error) {
      fileProblem = messageOf(error);
    }
  }
</script>

<PageHeader title="Which cipher is fastest here?">
  Time symmetric ciphers in this browser, with an error bar on every number.
</PageHeader>
<div class="stack">
  <PlanPanel {query} current={runs.at(-1)} onruns={show}>
    <FileButton accept=".json,.html" onfiles={open}>Open a saved Run or plan</FileButton>
  </PlanPanel>
  {#if fileProblem}
    <Notice tone="error" title="That file could not be opened">{fileProblem}</Notice>
  {/if}
  {#if shown.problem}<Notice tone="warning">{shown.problem}</Notice>{/if}
  <div class="results" tabindex="-1" bind:this={results}>
    {#if view}
      {#if areEarlier}
        <p class="row small muted">
          These results are from earlier, and may not match the plan above.
          {#if design}<a href={hrefFor('bench', design)}>Load their plan</a>{/if}
          <button class="quiet" onclick={() => shown.put('runs', null)}>Close them</button>
        </p>
      {/if}
      <div class="stack"><Later part={view} props={{ sources }} /></div>
    {:else if !shown.isRestoring}
      <EmptyResults />
    {/if}
  </div>
  <Disclosure summary="Saved runs">
    <fieldset disabled={instrument.busy}>
      <Later part={import('#ui/saved-runs/SavedRuns.svelte')} props={{ onopen: openRuns }} />
    </fieldset>
  </Disclosure>
  <Calibration />
</div>

<style>
  .results {
    padding-top: var(--space-2);
  }
</style>
