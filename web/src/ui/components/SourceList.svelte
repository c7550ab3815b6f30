<script lang="ts">
  import type { Source } from '#core/import/source.ts';
  import { countOf } from '#core/format/text.ts';
  import { roundCount } from '#core/run/run.ts';

  const { sources, onremove }: { sources: Source[]; onremove: (source: Source) => void } = $props();

  function describe(source: Source): string {
    if (source.kind === 'delimited') return 'table';
    if (source.kind === 'openssl') return countOf(source.rates.length, 'OpenSSL rate');
    const [run, another] = source.runs;
    return run && !another ? countOf(roundCount(run), 'round') : countOf(source.runs.length, 'run');
  }
</script>

<ul class="unmarked row tight small" aria-label="Data in use">
  {#each sources as source (source)}
    <li>
      <span><strong>{source.name}</strong> <span class="muted">{describe(source)}</span></span>
      <button class="quiet" aria-label="Remove {source.name}" onclick={() => onremove(source)}>
        ×
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    min-width: 0;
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
