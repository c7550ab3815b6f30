<!-- Fills the fields with a standard's example, and then compares the page's answer with the printed one. -->
<script lang="ts">
  import { bytesToHex } from '@noble/ciphers/utils.js';
  import type { Bytes } from '#core/catalog/engine.ts';
  import type { Example } from '../examples.ts';

  interface Props {
    example: Example;
    /** What the page has worked out from the fields as they are now. */
    computed: Bytes;
    onload: () => void;
  }

  const { example, computed, onload }: Props = $props();
</script>

<div class="row small">
  <button onclick={onload}>Use the example in {example.source}</button>
  <p role="status">
    {#if bytesToHex(computed).startsWith(example.result)}
      The standard gives <span class="bytes">
        {example.result}{2 * computed.length > example.result.length ? '…' : ''}
      </span>, and so does this page.
    {/if}
  </p>
</div>
