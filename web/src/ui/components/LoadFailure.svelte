<script lang="ts">
  import { messageOf } from '#core/input-error.ts';
  import Notice from './Notice.svelte';

  const { error }: { error: unknown } = $props();
</script>

<Notice tone="error" title="This part of Cipherbench could not be shown">
  <p><code>{messageOf(error)}</code></p>
  {#if document.getElementById('too-old')}
    <p>It needs a newer browser. Reloading will not help.</p>
  {:else}
    <p>If the connection dropped or the site was updated, reloading will mend it.</p>
    <p><button onclick={() => location.reload()}>Reload</button></p>
  {/if}
</Notice>
