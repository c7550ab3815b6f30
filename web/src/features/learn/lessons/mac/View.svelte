<script lang="ts">
  import type { ViewProps } from '../../ciphers.ts';
  import Forging from './Forging.svelte';
  import Hmac from './Hmac.svelte';
  import Orders from './Orders.svelte';

  const { step, ciphers }: ViewProps = $props();
</script>

{#if step === 'hash'}
  <Forging />
{:else if step === 'hmac'}
  <Hmac />
{:else if step === 'order'}
  <Orders {ciphers} />
{/if}
