<!-- A Run's full results behind a disclosure, fetched only when it is opened. -->
<script lang="ts">
  import { sourceOfRun } from '#core/import/source.ts';
  import type { Run } from '#core/run/run.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import LoadFailure from '#ui/components/LoadFailure.svelte';

  const { summary, run, sharpenable }: { summary: string; run: Run; sharpenable?: boolean } =
    $props();
</script>

<Disclosure {summary}>
  {#await import('./RunResults.svelte') then { default: RunResults }}
    <RunResults sources={[sourceOfRun(run)]} {sharpenable} isAddressed={false} />
  {:catch error}
    <LoadFailure {error} />
  {/await}
</Disclosure>
