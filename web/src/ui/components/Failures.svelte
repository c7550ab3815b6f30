<!-- Names what a Run could not time, and offers to try again. -->
<script lang="ts">
  import { planToOptions } from '#core/plan/options.ts';
  import { failureLines } from '#core/run/failures.ts';
  import type { Run } from '#core/run/run.ts';
  import { hrefFor } from '#ui/router.svelte.ts';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import Notice from './Notice.svelte';

  const { run }: { run: Run } = $props();

  const lines = $derived(failureLines(run));
  const start = $derived(instrument.starters.get(JSON.stringify(run.plan.grids)));
  const options = $derived(planToOptions(run.plan));
</script>

{#if lines.length > 0}
  <Notice tone="warning" title="Not every contender was timed" {lines}>
    {#if start}
      <p><button disabled={instrument.busy} onclick={start}>Try again</button></p>
    {:else if options}
      <p><a href={hrefFor('bench', options)}>Open this plan in the benchmark to try again</a></p>
    {:else}
      <p>To try again, go back to the page that made this Run.</p>
    {/if}
  </Notice>
{/if}
