<!-- A Run's results: the finding, one chart and the ranking, with all the rest a click away. -->
<script lang="ts">
  import { distinct } from '#core/collections.ts';
  import { countOf, formatDate } from '#core/format/text.ts';
  import { costSection } from '#core/report/cost-model.ts';
  import { buildReport, furtherSections } from '#core/report/report.ts';
  import { cellStatisticsTable, unmeasuredTable } from '#core/report/tables.ts';
  import { roundCount, type Run } from '#core/run/run.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import Finding from '#ui/components/Finding.svelte';
  import RunStatus from '#ui/components/RunStatus.svelte';
  import Section from '#ui/components/Section.svelte';
  import SectionView from '#ui/components/SectionView.svelte';
  import SharpenControl from '#ui/components/SharpenControl.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import Term from '#ui/components/Term.svelte';
  import Charts from './Charts.svelte';
  import Details from './Details.svelte';
  import Downloads from './Downloads.svelte';
  import Matrix from './Matrix.svelte';
  import Method from './Method.svelte';
  import Ranking from './Ranking.svelte';
  import Samples from './Samples.svelte';
  import Statistics from './Statistics.svelte';

  interface Props {
    run: Run;
    /** A page that has its own Sharpen button turns this one off. */
    sharpenable?: boolean;
    /** False where these results are folded into a page about something else. */
    isAddressed?: boolean;
  }

  const { run, sharpenable = true, isAddressed = true }: Props = $props();

  let workloadKey = $state<string>();

  const report = $derived(buildReport(run));
  const [finding, ...details] = $derived(report.summary);
  const among = $derived(distinct(report.cells.map(({ identity }) => identity)));
  const workload = $derived(
    report.workloads.find(({ key }) => key === workloadKey) ?? report.headline,
  );
  const cost = $derived(costSection(report));
  const { browser, browserVersion, os } = $derived(run.environment);
  const labels = $derived({
    charts: workload !== null && 'All charts',
    pairs: workload !== null && workload.ranked.length > 1 && 'Each pair',
    cost: cost !== null && 'Cost of a call and of a byte',
    samples: workload !== null && 'Samples',
    statistics: workload !== null && 'Statistics',
    method: report.cells.length > 0 && 'Method',
    unmeasured: report.unmeasured.length + run.notes.length > 0 && 'Not measured',
  });
</script>

{#snippet part(id: string)}
  {#if id === 'charts'}
    <Charts {report} {among} workload={workload!} />
  {:else if id === 'pairs'}
    <Section title="Each pair"><Matrix workload={workload!} /></Section>
  {:else if id === 'cost'}
    <SectionView section={cost!} {among} />
  {:else if id === 'samples'}
    <Samples {report} {among} />
  {:else if id === 'statistics'}
    <Statistics runs={[run]}>
      <Disclosure summary="The mean, median and spread of every combination">
        <TableView table={cellStatisticsTable(report)} />
      </Disclosure>
    </Statistics>
  {:else if id === 'method'}
    <Method {run} />
  {:else}
    <Section title="Not measured">
      {#if report.unmeasured.length > 0}<TableView table={unmeasuredTable(report)} />{/if}
      <ul class="small muted">
        {#each run.notes as note, index (index)}<li>{note}</li>{/each}
      </ul>
    </Section>
  {/if}
{/snippet}

<div class="stack">
  {#if report.cells.length > 0}
    <Finding label={run.name ?? undefined} text={finding!}>
      {#each details as detail, index (index)}<p class="detail">{detail}</p>{/each}
      <p class="small muted">
        {browser}
        {browserVersion} on {os} · {formatDate(run.startedAt)} · {countOf(roundCount(run), 'round')} ·
        Brackets hold
        <Term
          help="The range of true values that the samples are consistent with. Built this way, it holds the truth in 19 runs out of 20."
        >
          95% intervals
        </Term>
      </p>
    </Finding>
  {:else if run.status === 'complete'}
    <p class="finding">{finding}</p>
  {/if}
  <RunStatus {run} />
  {#key run}
    {#each furtherSections(report) as section (section.title)}<SectionView {section} />{/each}
    {#if workload}<Ranking {report} {among} {workload} onpick={(key) => (workloadKey = key)} />{/if}
  {/key}
  {#if sharpenable}<SharpenControl {run} />{/if}
  {#key run}<Details {labels} {isAddressed} {part} />{/key}
  {#if report.cells.length > 0}<Downloads {run} />{/if}
</div>

<style>
  .detail {
    max-width: 56rem;
  }
</style>
