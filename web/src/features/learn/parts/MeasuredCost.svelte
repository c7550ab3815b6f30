<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { distinct } from '#core/collections.ts';
  import { asideOf, documentOf, findingBlock } from '#core/document/blocks.ts';
  import { buildReport } from '#core/report/report.ts';
  import type { Run } from '#core/run/run.ts';
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import DocumentView from '#ui/components/DocumentView.svelte';
  import { nextMeasurement, type Cost } from '../cost.ts';
  import Notice from '#ui/components/Notice.svelte';
  import RunControl from '#ui/components/RunControl.svelte';
  import RunStatus from '#ui/components/RunStatus.svelte';
  import SharpenControl from '#ui/components/SharpenControl.svelte';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import { keeper } from '#ui/state/keeper.svelte.ts';
  import { kept, maybe } from '../work.svelte.ts';

  /** The result is kept under `name`, which must not change while this is on the page. */
  const { name, cost }: { name: string; cost: Cost } = $props();

  const INTERVALS =
    'A range in brackets is a 95% interval: the true value very probably lies in it.';

  const work = kept(
    untrack(() => name),
    { runId: maybe(v.string()) },
  );
  let loaded = $state.raw<Run | null>(null);

  $effect(() => {
    const id = work.runId;
    if (id && id !== untrack(() => loaded?.id))
      void keeper.recall(id).then((found) => (loaded = found ?? loaded));
  });

  function onruns([ended]: Run[]): void {
    [loaded, work.runId] = [ended!, ended!.id];
  }

  const run = $derived(loaded && loaded.id === work.runId ? keeper.latest(loaded) : undefined);
  const report = $derived(run && buildReport(run));
  const document = $derived.by(() => {
    const [lead, ...rest] = documentOf(report?.cells.length ? cost.read(report) : null);
    return typeof lead === 'string'
      ? documentOf([findingBlock(lead), rest, asideOf(INTERVALS)])
      : [];
  });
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

<RunControl {...nextMeasurement(cost.plan, run)} current={run} {onruns} />
<DocumentView {document} />
{#if document.length > 0}<CopyMarkdown {document} />{/if}
{#if gaps.length > 0}<Notice title="Not measured" lines={gaps} />{/if}
{#if run && !instrument.busy}
  <!-- Where a lesson needs Web Crypto, the gaps already say that it is missing. -->
  {const warnings = $derived(run.warnings.filter(({ kind }) => kind !== 'no-web-crypto'))}
  <RunStatus run={{ ...run, warnings }} />
{/if}
{#if run}<SharpenControl {run} />{/if}
