<script lang="ts">
  import { planToRun, type ClassPlan } from '../../../core/classroom/plans.ts';
  import { resultOf } from '../../../core/classroom/result.ts';
  import { drawSeed } from '../../../core/random.ts';
  import { buildReport } from '../../../core/report/report.ts';
  import type { Run } from '../../../core/run/run.ts';
  import FoldedResults from '../../results/FoldedResults.svelte';
  import Notice from '../../components/Notice.svelte';
  import PageHeader from '../../components/PageHeader.svelte';
  import RunControl from '../../components/RunControl.svelte';
  import RunStatus from '../../components/RunStatus.svelte';
  import HandBack from './HandBack.svelte';
  import InsecureNotice from './InsecureNotice.svelte';
  import { keepResult, recallResult } from './own-result.ts';

  const { plan }: { plan: ClassPlan } = $props();

  let run = $state.raw<Run | null>(null);
  let result = $state.raw(recallResult());
  let counted = $state(false);

  function onrun(ended: Run): void {
    run = ended;
    const fresh = resultOf(ended, plan, recallResult()?.deviceId ?? drawSeed());
    counted = fresh !== null;
    if (fresh) keepResult((result = fresh));
  }
</script>

<PageHeader title={plan.title}>
  {plan.description} Press Run, then hand your result back.
</PageHeader>

<div class="stack">
  <InsecureNotice />
  <RunControl plan={planToRun(plan)} onstart={() => (run = null)} {onrun} />
  {#if run && counted}
    <section class="stack" aria-label="Finding">
      {#each buildReport(run).summary as text, index (index)}
        <p class={index === 0 ? 'finding' : 'prose'}>{text}</p>
      {/each}
    </section>
  {:else if run}
    <RunStatus {run} />
    <p>Only a finished run with at least one time can be handed back. Press Run to try again.</p>
  {/if}
  {#if result?.plan === plan}
    {#if !run || !counted}<p class="muted">Below is the last finished run on this device.</p>{/if}
    <HandBack {result} />
  {/if}
  {#if run && run.samples.length > 0}
    <FoldedResults {run} summary="Your charts and statistics" />
  {/if}
</div>
