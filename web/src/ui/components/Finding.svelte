<!-- The sentence that results open with. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label?: string;
    /** The region's name, for screen readers. */
    name?: string;
    text: string;
    /** Where the page needs to move the focus to it. */
    element?: HTMLElement;
    /** Details, under the sentence. */
    children?: Snippet;
  }

  let {
    label = 'Finding',
    name = 'Finding',
    text,
    element = $bindable(),
    children,
  }: Props = $props();

  /** An interval, a p-value, or a number with its unit. */
  const UNBROKEN =
    /(\([\d.,]+–[\d.,]+\)|p [=<] [\d.e-]+|\d[\d.,]{0,20} (?:[KMG]i?B|B|[nµm]s)\b(?:\/s)?)/;
</script>

<section class="stack" aria-label={name} tabindex="-1" bind:this={element}>
  <h2 class="eyebrow">{label}</h2>
  <p class="finding" aria-live="polite">
    {#each text.split(UNBROKEN) as part, index (index)}<span class={{ unbroken: index % 2 }}>
        {part}
      </span>{/each}
  </p>
  {@render children?.()}
</section>

<style>
  section {
    gap: var(--space-3);
    padding-top: var(--space-4);
  }

  .unbroken {
    white-space: nowrap;
  }

  h2 {
    color: var(--accent);
  }
</style>
