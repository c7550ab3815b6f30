<!-- Asks before something is lost. -->
<script lang="ts">
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    yes: string;
    no: string;
    onyes: () => void;
    /** After either answer. */
    onclose: () => void;
  }

  const { title, yes, no, onyes, onclose }: Props = $props();

  function agree(): void {
    onyes();
    onclose();
  }
</script>

<Notice tone="warning" {title}>
  <div class="row">
    <button onclick={agree}>{yes}</button>
    <button onclick={onclose} {@attach (button) => button.focus()}>{no}</button>
  </div>
</Notice>
