<script lang="ts">
  import Notice from '#ui/components/Notice.svelte';
  import { instrument, Measurement } from '#ui/state/instrument.svelte.ts';
  import StartStop from '../../parts/StartStop.svelte';

  const { label, work }: { label: string; work: (signal: AbortSignal) => Promise<void> } = $props();

  const measurement = new Measurement();
</script>

<StartStop
  task={measurement}
  {label}
  disabled={instrument.busy}
  onstart={() => measurement.start(work)}
/>
{#if measurement.error}
  <Notice tone="error" title="The experiment failed">{measurement.error}</Notice>
{/if}
