<!-- Text whose figures do not break across lines. What is copied from it stays plain. -->
<script lang="ts">
  const { text }: { text: string } = $props();

  /** A p-value, a relation with its two sides, a range, or a number with its unit. */
  const FIGURE =
    /(p [=<] [\d.e-]+| [<>≤≥=] |\(?\d[\d.,]{0,20}–[\d.,]+\)?|\d[\d.,]{0,20} (?:[KMG]i?B|B|[nµm]s)\b(?:\/s)?)/;
</script>

{#each text.split(FIGURE) as part, index (index)}
  <span class={{ figure: index % 2 }}>{part}</span>
{/each}

<style>
  .figure {
    white-space: nowrap;
  }
</style>
