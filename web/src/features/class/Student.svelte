<script lang="ts">
  import { planToRun, type ClassPlan } from './plans.ts';
  import { resultOf } from './result.ts';
  import { drawSeed } from '#core/seed.ts';
  import { buildReport } from '#core/report/report.ts';
  import type { Run } from '#core/run/run.ts';
  import Failures from '#ui/components/Failures.svelte';
  import Finding from '#ui/components/Finding.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import RunControl from '#ui/components/RunControl.svelte';
  import RunStatus from '#ui/components/RunStatus.svelte';
  import SharpenControl from '#ui/components/SharpenControl.svelte';
  import FoldedResults from '#features/results/FoldedResults.svelte';
  import { reveal } from '#ui/reveal.ts';
  import { hrefFor } from '#ui/router.svelte.ts';
  import HandBack from './HandBack.svelte';
  import InsecureNotice from './InsecureNotice.svelte';
  import { areResultsKept, keepResult, ownResults } from './own-results.svelte.ts';

  const { plan }: { plan: ClassPlan } = $props();

  let run = $state.raw<Run | null>(null);
  let counted = $state(false);
  let finding = $state<HTMLElement>();

  const result = $derived(ownResults().find((own) => own.plan.id === plan.id));
  const others = $derived(ownResults().filter((own) => own.plan.id !== plan.id));

  function onrun(ended: Run): void {
    run = ended;
    const fresh = resultOf(ended, plan, ownResults()[0]?.deviceId ?? drawSeed());
    counted = fresh !== null;
    if (fresh) keepResult(fresh);
    void reveal(() => finding);
  }
</script>

<PageHeader title={plan.title}>
  {plan.description} Press Run, then hand your result back.
</PageHeader>

<div class="stack">
  <InsecureNotice />
  <RunControl plan={planToRun(plan)} onstart={() => (run = null)} {onrun} />
  {#if run && counted}
    {const [text, ...details] = $derived(buildReport(run).summary)}
    <Finding text={text!} bind:element={finding}>
      {#each details as detail (detail)}<p class="prose">{detail}</p>{/each}
    </Finding>
    <Failures {run} />
    <SharpenControl {run} onsharpened={onrun} />
  {:else if run}
    <RunStatus {run} />
    <p>Only a finished run with at least one time can be handed back. Press Run to try again.</p>
  {/if}
  {#if result}
    {#if !run || !counted}<p class="muted">Below is the last finished run on this device.</p>{/if}
    {#if !areResultsKept()}<Notice tone="warning">
        This browser cannot keep your result. Send it before you leave this page.
      </Notice>{/if}
    <HandBack {result} />
  {/if}
  {#if others.length > 0}
    <div>
      <p>This device also has a result to hand back for:</p>
      <ul>
        {#each others as { plan: { id, title } } (id)}<li>
            <a href={hrefFor(`class/run/${id}`)}>{title}</a>
          </li>{/each}
      </ul>
    </div>
  {/if}
  {#if run && run.samples.length > 0}
    <FoldedResults {run} sharpenable={false} summary="Your charts and statistics" />
  {/if}
</div>
