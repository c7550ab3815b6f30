<script lang="ts">
  import { STUDIES } from './studies.ts';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import { lastHrefFor } from '#ui/router.svelte.ts';
</script>

<PageHeader title="Do published results hold here?">
  Re-run a study of cipher speed on this device. Each of its claims gets a verdict, computed from
  your measurements and set beside the published numbers.
</PageHeader>

<ul class="columns unmarked" style:--column="20rem">
  {#each STUDIES as { id, title, byline, question } (id)}
    <li class="card linked stack tight">
      <p class="eyebrow">{byline}</p>
      <h2><a href={lastHrefFor(`studies/${id}`)}>{title}</a></h2>
      <p class="muted">{question[0]}</p>
    </li>
  {/each}
</ul>

<style>
  h2 {
    font-size: var(--text-lg);
  }
</style>
