<script lang="ts">
  import { findLab } from './labs.ts';
  import LoadFailure from '#ui/components/LoadFailure.svelte';
  import NotFound from '#ui/components/NotFound.svelte';
  import type { PageProps } from '#ui/router.svelte.ts';
  import Homework from './homework/Homework.svelte';
  import LabList from './LabList.svelte';
  import SetHomework from './homework/SetHomework.svelte';

  const { path, query }: PageProps = $props();

  const lab = $derived(findLab(path));
</script>

{#if lab}
  {#key lab}
    {#await import('./LabPage.svelte')}
      <p class="muted" role="status">Loading the lab…</p>
    {:then { default: LabPage }}
      <LabPage {lab} {query} />
    {:catch error}
      <LoadFailure {error} />
    {/await}
  {/key}
{:else if path === 'mark'}
  {#await import('./homework/Mark.svelte')}
    <p class="muted" role="status">Loading…</p>
  {:then { default: Mark }}
    <Mark {query} />
  {:catch error}
    <LoadFailure {error} />
  {/await}
{:else if path === ''}
  <LabList />
{:else if path === 'set'}
  <SetHomework {query} />
{:else if path === 'homework'}
  <Homework {query} />
{:else}
  <NotFound />
{/if}
