<script lang="ts">
  import Notice from '#ui/components/Notice.svelte';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import { offline } from '#ui/state/offline.svelte.ts';

  const OFFERS = {
    clock:
      'A reload gives this page a finer clock, which makes timings more precise. Reload when you have nothing unsaved.',
    update: 'A new version is ready. Reload when you have nothing unsaved.',
    'update-blocked': 'A new version is ready. Close Cipherbench’s other tabs, then reload.',
  };
</script>

{#if offline.offer && !instrument.busy}
  <div class="floating">
    <Notice>
      <p>{OFFERS[offline.offer]}</p>
      <div class="row">
        <button onclick={() => offline.reload()}>Reload</button>
        <button class="quiet" onclick={() => (offline.offer = null)}>Later</button>
      </div>
    </Notice>
  </div>
{/if}
