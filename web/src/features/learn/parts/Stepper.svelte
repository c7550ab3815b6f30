<!-- A slider over the stages of a computation, with buttons that move it by one. -->
<script lang="ts">
  import Slider from './Slider.svelte';

  interface Props {
    label: string;
    at: number;
    last: number;
    text: string;
  }

  let { label, at = $bindable(), last, text }: Props = $props();
</script>

<div class="controls">
  <Slider {label} max={last} bind:value={at} {text} />
  <div class="row">
    <button onclick={() => (at = Math.max(0, at - 1))}>Previous</button>
    <button class="primary" onclick={() => (at = Math.min(last, at + 1))}>
      Next {label.toLowerCase()}
    </button>
  </div>
</div>
