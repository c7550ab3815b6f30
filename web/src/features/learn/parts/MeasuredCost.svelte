<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { distinct } from '#core/collections.ts';
  import { identitiesAmong } from '#core/document/figure-set.ts';
  import { buildReport } from '#core/report/report.ts';
  import { replacesAnswer, type Run } from '#core/run/run.ts';
  import { nextMeasurement, type Cost, type Reading } from '../cost.ts';
  import FigureView from '#ui/components/FigureView.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import RunControl from '#ui/components/RunControl.svelte';
  import RunStatus from '#ui/components/RunStatus.svelte';
  import SharpenControl from '#ui/components/SharpenControl.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import { keeper } from '#ui/state/keeper.svelte.ts';
  import { kept, maybe } from '../work.svelte.ts';

  /** The result is kept under `name`, which must not change while this is on the page. */
  const { name, cost }: { name: string; cost: Cost } = $props();

  const work = kept(
    untrack(() => name),
    { runId: maybe(v.string()) },
  );
  let loaded = $state.raw<Run | null>(null);
  /** A later run that was cut short, and so has not replaced the result. */
  let unfinished = $state.raw<Run | null>(null);

  $effect(() => {
    const id = work.runId;
    if (id && id !== untrack(() => loaded?.id))
      void keeper.recall(id).then((found) => (loaded = found ?? loaded));
  });

  function onrun(ended: Run): void {
    if (run && !replacesAnswer(ended, run)) unfinished = ended;
    else [loaded, work.runId] = [ended, ended.id];
  }

  const run = $derived(loaded && loaded.id === work.runId ? keeper.latest(loaded) : undefined);
  const report = $derived(run && buildReport(run));
  const reading: Reading = $derived(
    report?.cells.length ? cost.read(report) : { sentences: [], figures: [] },
  );
  const { sentences, figures, tables = [] } = $derived(reading);
  const among = $derived(identitiesAmong(figures));
  const gaps = $derived(
    distinct(
      (report?.unmeasured ?? [])
        .filter(({ cell }) => cell.problem!.kind !== 'failed')
        .map(({ label, cell: { problem } }) =>
          problem!.reason.startsWith(label) ? problem!.reason : `${label}: ${problem!.reason}`,
        ),
    ),
  );
</script>

<RunControl {...nextMeasurement(cost.plan, run)} onstart={() => (unfinished = null)} {onrun} />
{#if unfinished}<RunStatus run={unfinished} isShown={false} />{/if}
<div class="stack" role="status">
  {#each sentences as sentence, index (index)}
    <p class={index === 0 ? 'finding' : 'prose'}>{sentence}</p>
  {/each}
</div>
{#if sentences.length > 0}<p class="small muted">
    A range in brackets is a 95% interval: the true value very probably lies in it.
  </p>{/if}
{#if figures.length > 0}
  <div class="columns">
    {#each figures as figure, index (index)}
      <FigureView {figure} {among} tableBelow={tables.includes(figure.table)} />
    {/each}
  </div>
{/if}
{#each tables as table (table.title)}<TableView {table} />{/each}
{#if gaps.length > 0}<Notice title="Not measured" lines={gaps} />{/if}
{#if run && !instrument.busy}
  <!-- Where a lesson needs Web Crypto, the gaps already say that it is missing. -->
  {const warnings = $derived(run.warnings.filter(({ kind }) => kind !== 'no-web-crypto'))}
  <RunStatus run={{ ...run, warnings }} />
{/if}
{#if run}<SharpenControl {run} />{/if}
