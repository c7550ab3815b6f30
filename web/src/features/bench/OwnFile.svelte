<!-- Lets a stream read the visitor's own file in place of generated data. -->
<script lang="ts" module>
  export interface LentFile {
    name: string;
    bytes: number;
    /** What a plan names it by. */
    token: string;
  }
</script>

<script lang="ts">
  import { formatBytes } from '#core/format/text.ts';
  import { lendFile } from '#worker/device.ts';
  import FileButton from '#ui/components/FileButton.svelte';

  let { lent = $bindable() }: { lent: LentFile | null } = $props();

  function choose([file]: File[]): void {
    lent = { name: file!.name, bytes: file!.size, token: lendFile(file!) };
  }
</script>

<div class="row">
  <FileButton onfiles={choose}>Stream my own file</FileButton>
  {#if lent}<button onclick={() => (lent = null)}>Use generated data</button>{/if}
  <p class="small muted" role="status">
    {lent
      ? `Streams will read ${lent.name}, of ${formatBytes(lent.bytes)}.`
      : 'Streams use generated data.'}
    A file never leaves this device, and the Run records only its size.
  </p>
</div>

<style>
  div {
    padding: var(--space-3) var(--inset) 0;
  }

  p {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
