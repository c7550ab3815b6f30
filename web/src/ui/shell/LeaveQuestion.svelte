<!-- Leaving a page ends its measurement, so the visitor is asked first. -->
<script lang="ts">
  import Notice from '../components/Notice.svelte';
  import { departure } from '../router.svelte.ts';
  import { instrument } from '../state/instrument.svelte.ts';

  departure.needsConsent = () => instrument.busy;

  // A measurement that ends meanwhile has results to show.
  $effect(() => {
    if (departure.isHeld && !instrument.busy) departure.refuse();
  });

  function leave(): void {
    instrument.cancel();
    departure.allow();
  }
</script>

<svelte:window onbeforeunload={(event) => instrument.busy && event.preventDefault()} />

{#if departure.isHeld}
  <div class="floating">
    <Notice tone="warning" title="This page is still measuring">
      <p>Leaving cancels that, because another page would disturb the timings.</p>
      <div class="row">
        <button class="primary" onclick={departure.refuse} {@attach (button) => button.focus()}>
          Stay
        </button>
        <button onclick={leave}>Cancel it and leave</button>
      </div>
    </Notice>
  </div>
{/if}
