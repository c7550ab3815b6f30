<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<section class="stack" aria-label="Finding">
  <h2 class="eyebrow">Finding</h2>
  <p class="finding" aria-live="polite">{@render children()}</p>
</section>

<style>
  section {
    gap: var(--space-3);
    margin-top: var(--space-4);
  }

  h2 {
    color: var(--accent);
  }
</style>
