<script lang="ts">
  import type { ViewProps } from '../../ciphers.ts';
  import Bias from './Bias.svelte';
  import Collisions from './Collisions.svelte';
  import KeySearch from './KeySearch.svelte';

  const { step, ciphers }: ViewProps = $props();
</script>

{#if step === 'bias'}
  <Bias {ciphers} />
{:else if step === 'search'}
  <KeySearch {ciphers} />
{:else if step === 'collisions'}
  <Collisions {ciphers} />
{/if}
