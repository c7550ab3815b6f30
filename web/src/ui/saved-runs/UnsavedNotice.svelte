<script lang="ts">
  import Notice from '#ui/components/Notice.svelte';
  import { hrefFor } from '#ui/router.svelte.ts';
  import { downloadRuns } from '#ui/export/download.ts';
  import { keeper } from '#ui/state/keeper.svelte.ts';

  const one = $derived(keeper.unsaved.length === 1);
</script>

{#if keeper.unsaved.length > 0}
  <aside class="frame" aria-label="Unsaved runs">
    <Notice
      tone="warning"
      title={one ? 'This run was not saved' : `${keeper.unsaved.length} runs were not saved`}
    >
      <p>
        {keeper.problem} Download {one ? 'it' : 'them'} before you close the tab, or see the
        <a href={hrefFor('analyze')}>saved runs</a> to make room.
      </p>
      <div class="row">
        <button onclick={() => downloadRuns(keeper.unsaved)}>Download</button>
        <button onclick={() => keeper.unsaved.forEach((run) => keeper.keep(run))}>Try again</button>
        <button class="quiet" onclick={() => (keeper.unsaved = [])}>Dismiss</button>
      </div>
    </Notice>
  </aside>
{/if}

<style>
  aside {
    position: sticky;
    bottom: var(--space-3);
    z-index: 2;
  }
</style>
