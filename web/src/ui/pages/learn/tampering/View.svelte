<script lang="ts">
  import { randomBytes } from '@noble/ciphers/utils.js';
  import type { ViewProps } from '../frame/load-lesson.ts';
  import Amount from './Amount.svelte';
  import Flip from './Flip.svelte';

  const { step, ciphers }: ViewProps = $props();

  const channel = $derived({ ciphers, key: randomBytes(16), iv: randomBytes(16) });

  let text = $state('The first block.The second one. And then a third');
</script>

{#if step === 'flip'}
  <Flip {channel} bind:text />
{:else if step === 'amount'}
  <Amount {channel} />
{/if}
