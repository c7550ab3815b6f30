<!-- A Run's full results behind a disclosure, fetched only when it is opened. -->
<script lang="ts">
  import { sourceOfRun } from '#core/import/source.ts';
  import type { Run } from '#core/run/run.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import Later from '#ui/components/Later.svelte';

  const { summary, run, sharpenable }: { summary: string; run: Run; sharpenable?: boolean } =
    $props();
</script>

<Disclosure {summary}>
  <Later
    part={import('./RunResults.svelte')}
    props={{ sources: [sourceOfRun(run)], sharpenable, isAddressed: false }}
  />
</Disclosure>
