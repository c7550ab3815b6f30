<!-- Leaving a page ends its measurement, so the visitor is asked first. -->
<script lang="ts">
  import Notice from '#ui/components/Notice.svelte';
  import { departure } from '#ui/router.svelte.ts';
  import { instrument } from '#ui/state/instrument.svelte.ts';

  departure.needsConsent = () => instrument.busy;

  // A measurement that ends meanwhile has results to show.
  $effect(() => {
    if (departure.isHeld && !instrument.busy) departure.refuse();
  });

  function onbeforeunload(event: BeforeUnloadEvent): void {
    if (!instrument.busy) return;
    event.preventDefault();
    // Chrome before 119 goes by this alone.
    event.returnValue = true;
  }

  function leave(): void {
    instrument.cancel();
    departure.allow();
  }
</script>

<svelte:window {onbeforeunload} />

{#if departure.isHeld}
  <div class="floating">
    <Notice tone="warning" title="This page is still working">
      <p>If you leave now, the measurement or the code that is running will be cancelled.</p>
      <div class="row">
        <button class="primary" onclick={departure.refuse} {@attach (button) => button.focus()}>
          Stay
        </button>
        <button onclick={leave}>Cancel it and leave</button>
      </div>
    </Notice>
  </div>
{/if}
