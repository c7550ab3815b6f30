<script lang="ts">
  import type { ViewProps } from '../../ciphers.ts';
  import Block from './Block.svelte';
  import QuarterRound from './QuarterRound.svelte';
  import Undoing from './Undoing.svelte';

  const { step }: ViewProps = $props();
</script>

{#if step === 'quarter-round'}
  <QuarterRound />
{:else if step === 'block'}
  <Block />
{:else if step === 'undo'}
  <Undoing />
{/if}
