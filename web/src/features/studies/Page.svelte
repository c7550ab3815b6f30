<script lang="ts">
  import { STUDIES } from './studies.ts';
  import NotFound from '#ui/components/NotFound.svelte';
  import type { PageProps } from '#ui/router.svelte.ts';
  import StudyList from './StudyList.svelte';
  import StudyPage from './StudyPage.svelte';

  const { path, query }: PageProps = $props();

  const matches = $derived(STUDIES.filter(({ id }) => id === path));
</script>

{#each matches as study (study.id)}
  <StudyPage {study} {query} />
{:else}
  {#if path}<NotFound />{:else}<StudyList />{/if}
{/each}
