<script lang="ts">
  import Notice from '#ui/components/Notice.svelte';
</script>

{#if !window.isSecureContext}
  <Notice title="Web Crypto is missing on plain HTTP">
    Browsers offer it only over HTTPS or on localhost, because anyone on the network could change a
    page sent without encryption. The WebAssembly and JavaScript ciphers and the lessons still work,
    and these results count like any others.
  </Notice>
{/if}
