<script lang="ts">
  import { countOf } from '#core/format/text.ts';
  import { roundCount, type Run } from '#core/run/run.ts';
  import Failures from './Failures.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    run: Run;
    /** A run that is not shown was cut short, and has left any earlier results in place. */
    isShown?: boolean;
    hasEarlier?: boolean;
  }

  const { run, isShown = true, hasEarlier = false }: Props = $props();

  const rounds = $derived(roundCount(run));
  const kept = $derived.by(() => {
    const finished = `the ${countOf(rounds, 'round')} that had finished`;
    const earlier = hasEarlier ? 'The results below are still the earlier ones. ' : '';
    if (rounds === 0) return `${earlier}No round had finished, so this run has nothing to show.`;
    return isShown ? `The results use ${finished}.` : `${earlier}The saved runs have ${finished}.`;
  });
</script>

{#if run.status === 'failed'}
  <Notice tone="error" title="The run failed">
    <p>{run.error}</p>
    <p>{kept}</p>
  </Notice>
{:else if run.status === 'cancelled'}
  <Notice title="The run was cancelled">{kept}</Notice>
{/if}
<Failures {run} />
{#if isShown && run.warnings.length > 0}
  <Notice tone="warning" lines={run.warnings.map(({ message }) => message)} />
{/if}
