<!-- A row of links, each of which opens one part of the results beneath it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { DETAIL_PARAMETER } from '#ui/route.ts';
  import { currentRoute, hrefFor, navigate } from '#ui/router.svelte.ts';

  interface Props {
    /** By id. A part that this Run lacks is false. */
    labels: Record<string, string | false>;
    /** Whether the address says which is open. Of several on one page, none can. */
    isAddressed: boolean;
    part: Snippet<[id: string]>;
  }

  const { labels, isAddressed, part }: Props = $props();

  let chosenHere = $state<string | null>(null);

  const { target, query } = $derived(currentRoute());
  const offered = $derived(Object.entries(labels).filter(([, label]) => label));
  const chosen = $derived(isAddressed ? query.get(DETAIL_PARAMETER) : chosenHere);

  /** The link of the open part closes it. */
  function queryFor(id: string): URLSearchParams {
    const others = [...query].filter(([name]) => name !== DETAIL_PARAMETER);
    return new URLSearchParams(id === chosen ? others : [...others, [DETAIL_PARAMETER, id]]);
  }

  function choose(event: MouseEvent, id: string): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (isAddressed) navigate(target, queryFor(id));
    else chosenHere = id === chosen ? null : id;
  }
</script>

<div class="row tight" role="group" aria-label="More of the results">
  <h2>Look closer</h2>
  {#each offered as [id, label] (id)}
    {#if isAddressed}
      <a
        class="button"
        href={hrefFor(target, queryFor(id))}
        aria-expanded={id === chosen}
        onclick={(event) => choose(event, id)}
      >
        {label}
      </a>
    {:else}
      <button aria-expanded={id === chosen} onclick={(event) => choose(event, id)}>{label}</button>
    {/if}
  {/each}
</div>
{#if chosen && offered.some(([id]) => id === chosen)}{@render part(chosen)}{/if}

<style>
  div {
    margin-top: var(--space-4);
  }

  h2 {
    width: 100%;
  }

  [aria-expanded='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
