<script lang="ts">
  import type { Remote } from 'comlink';
  import { getAbortSignal } from 'svelte';
  import { messageOf } from '../../core/input-error.ts';
  import type { Report } from '../../core/report/report.ts';
  import type { runAnova, RunAnova } from '../../core/report/run-anova.ts';
  import { cellStatisticsTable } from '../../core/report/tables.ts';
  import { callWorker } from '../../worker/call.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import FigureView from '../components/FigureView.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import TableView from '../components/TableView.svelte';
  import Term from '../components/Term.svelte';
  import { instrument } from '../state/instrument.svelte.ts';

  const { report }: { report: Report } = $props();

  let outcome = $state.raw<{ anova?: RunAnova | null; problem?: string }>();

  // A fit would compete with a new run, so it is dropped then and starts again afterwards.
  $effect(() => {
    if (outcome || instrument.busy) return;
    const worker = new Worker(new URL('./anova.worker.ts', import.meta.url), { type: 'module' });
    const signal = getAbortSignal();
    const run = $state.snapshot(report.run);
    callWorker(worker, (fit: Remote<typeof runAnova>) => fit(run), signal).then(
      (anova) => (outcome = { anova }),
      (error) => signal.aborted || (outcome = { problem: messageOf(error) }),
    );
  });
</script>

<Section title="Statistics">
  {#if !outcome}
    <p class="muted" role="status">Fitting the model…</p>
  {:else if outcome.problem}
    <Notice tone="error" title="The ANOVA could not be computed">{outcome.problem}</Notice>
  {:else if outcome.anova}
    <p class="prose">
      <Term
        help="Analysis of variance splits the spread of the timings into a share for each factor, for each interaction of factors, and for noise."
      >
        ANOVA
      </Term>: {outcome.anova.finding}
    </p>
    <FigureView figure={outcome.anova.figure} />
    <TableView table={outcome.anova.table} />
  {:else}
    <p class="muted">This plan varied no factor, so there is no ANOVA.</p>
  {/if}
  <Disclosure summary="Mean, median, SD, SE and interval of every cell">
    <TableView table={cellStatisticsTable(report)} />
  </Disclosure>
</Section>
