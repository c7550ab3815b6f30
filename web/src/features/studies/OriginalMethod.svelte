<script lang="ts">
  import type { Study } from './study.ts';
  import Section from '#ui/components/Section.svelte';

  const { method }: Pick<Study, 'method'> = $props();

  const lists = $derived([
    { title: 'What it could show', points: method.couldShow },
    { title: 'What it could not show', points: method.couldNotShow },
  ]);
</script>

<Section title="The original method">
  <div class="columns">
    {#each lists as { title, points } (title)}
      <div class="card stack">
        <h3>{title}</h3>
        <ul>
          {#each points as point (point)}<li>{point}</li>{/each}
        </ul>
      </div>
    {/each}
  </div>
</Section>

<style>
  ul {
    padding-left: var(--space-4);
  }

  li + li {
    margin-top: var(--space-2);
  }
</style>
