<script lang="ts">
  import type { ViewProps } from '../../ciphers.ts';
  import Model from './Model.svelte';
  import Routes from './Routes.svelte';

  const { step }: ViewProps = $props();
</script>

{#if step === 'routes'}
  <Routes />
{:else if step === 'model'}
  <Model />
{/if}
