<script lang="ts">
  import { getAbortSignal, type Snippet } from 'svelte';
  import type { Section as Results } from '#core/document/model.ts';
  import { messageOf } from '#core/input-error.ts';
  import { hasThroughput } from '#core/run/labels.ts';
  import type { Run } from '#core/run/run.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import FigureView from '#ui/components/FigureView.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import Section from '#ui/components/Section.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import Term from '#ui/components/Term.svelte';
  import Unbroken from '#ui/components/Unbroken.svelte';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import RunCount from './RunCount.svelte';
  import { askStatistician } from './statistician.ts';

  const { runs, children }: { runs: Run[]; children?: Snippet } = $props();

  const RESPONSES: Record<string, string> = { ns_per_op: 'Time', throughput: 'Throughput' };

  let response = $state('ns_per_op');
  let outcomes = $state.raw<Record<string, { anova?: Results | null; problem?: string }>>({});
  const outcome = $derived(outcomes[response]);
  const hasRates = $derived(runs.some(({ cells }) => cells.some(hasThroughput)));

  // A fit would compete with a new run, so it is dropped then and starts again afterwards.
  $effect(() => {
    if (outcome || instrument.busy) return;
    const [signal, given, column] = [getAbortSignal(), $state.snapshot(runs), response];
    askStatistician((remote) => remote.anovaSection(given, column), signal).then(
      (anova) => (outcomes = { ...outcomes, [column]: { anova } }),
      (error) =>
        signal.aborted || (outcomes = { ...outcomes, [column]: { problem: messageOf(error) } }),
    );
  });
</script>

<Section title="Statistics">
  {#if hasRates && outcomes.ns_per_op?.anova !== null}
    <ChipGroup
      legend="Analyse"
      values={Object.keys(RESPONSES)}
      labelOf={(column) => RESPONSES[column]!}
      bind:value={response}
    />
  {/if}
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
      </Term>: <Unbroken text={outcome.anova.paragraphs[0]!} />
    </p>
    {#each outcome.anova.figures as figure (figure)}<FigureView {figure} />{/each}
    {#each outcome.anova.tables as table (table)}<TableView {table} />{/each}
    <p class="prose small muted">{outcome.anova.paragraphs[1]}</p>
  {:else}
    <p class="muted">Only one thing was timed, so there is nothing for an ANOVA to compare.</p>
  {/if}
  {@render children?.()}
  <Disclosure
    summary="How many runs are needed, going by {runs.length > 1 ? 'these' : 'this one'}?"
  >
    <RunCount {runs} />
  </Disclosure>
</Section>
