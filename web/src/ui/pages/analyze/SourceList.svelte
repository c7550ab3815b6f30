<script lang="ts">
  import { countOf } from '../../../core/report/wording.ts';
  import type { Source } from '../../../core/import/source.ts';

  const { sources, onremove }: { sources: Source[]; onremove: (source: Source) => void } = $props();

  function describe(source: Source): string {
    if (source.kind === 'runs') return countOf(source.runs.length, 'run');
    return source.kind === 'openssl' ? countOf(source.rates.length, 'OpenSSL rate') : 'table';
  }
</script>

<ul class="row small" aria-label="Open data">
  {#each sources as source (source)}
    <li>
      <span><strong>{source.name}</strong> <span class="muted">{describe(source)}</span></span>
      <button class="quiet" aria-label="Close {source.name}" onclick={() => onremove(source)}>
        ×
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    min-width: 0;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    overflow-wrap: anywhere;
  }
</style>
