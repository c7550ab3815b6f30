<script lang="ts">
  import Slider from './Slider.svelte';

  let { bit = $bindable() }: { bit: number } = $props();

  const mask = $derived((1 << bit).toString(2).padStart(8, '0'));
</script>

<Slider label="Bit to flip" max={7} bind:value={bit} text="⊕ {mask}" />
