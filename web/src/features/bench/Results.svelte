<!-- One run's results, or those of a plan that was repeated. It loads with the first of them. -->
<script lang="ts">
  import type { Source } from '#core/import/source.ts';
  import type { Run } from '#core/run/run.ts';
  import { fileStemFor } from '#ui/export/download.ts';
  import Overview from '#features/results/Overview.svelte';
  import { setReportSubject } from '#features/results/report-subject.ts';
  import RunResults from '#features/results/RunResults.svelte';

  const { runs }: { runs: Run[] } = $props();

  const sources: Source[] = $derived([{ name: fileStemFor(runs), kind: 'runs', runs }]);

  setReportSubject(() => ({ sources, choices: {} }));
</script>

{#if runs.length === 1}
  <RunResults run={runs[0]!} />
{:else}
  {#key sources}<div class="stack"><Overview {sources} /></div>{/key}
{/if}
