<script lang="ts">
  import { planToOptions } from '#core/plan/options.ts';
  import type { Run } from '#core/run/run.ts';
  import CopyButton from '#ui/components/CopyButton.svelte';
  import Section from '#ui/components/Section.svelte';
  import RunDownloads from './RunDownloads.svelte';
  import { hrefFor } from '#ui/router.svelte.ts';
  import { fileStemFor } from '#ui/export/download.ts';

  const { run }: { run: Run } = $props();

  const options = $derived(planToOptions(run.plan));
</script>

<Section
  title="Take it with you"
  lead="The Run holds the plan, the environment and every sample, and opens again to these same results. The CSV has one sample a row, for R or pandas."
>
  <div class="row">
    <RunDownloads sources={[{ name: fileStemFor([run]), kind: 'runs', runs: [run] }]} />
    {#if options}
      <CopyButton text={new URL(hrefFor('bench', options), location.href).href}>
        Copy link to this plan
      </CopyButton>
    {/if}
  </div>
</Section>
