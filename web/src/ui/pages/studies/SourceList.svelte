<script lang="ts">
  import { countOf, listOf } from '../../../core/report/wording.ts';
  import type { Source } from '../../../core/import/source.ts';
  import { roundCount } from '../../../core/run/run.ts';
  import type { StudyData } from './study-data.svelte.ts';

  const { data }: { data: StudyData } = $props();

  function contents(source: Source): string {
    if (source.kind === 'openssl')
      return `${countOf(source.rates.length, 'rate')} from openssl speed`;
    const runs = source.kind === 'runs' ? source.runs : [];
    const described = runs.map((run) => {
      const { browser, os } = run.environment;
      return `${browser} on ${os}, ${countOf(roundCount(run), 'round')}`;
    });
    return listOf(described, 3);
  }
</script>

{#if data.sources.length > 0}
  <ul class="small" aria-label="Data in use">
    {#each data.sources as source (source)}
      <li class="row">
        <span><strong>{source.name}</strong> <span class="muted">{contents(source)}</span></span>
        <button class="quiet" aria-label="Remove {source.name}" onclick={() => data.remove(source)}>
          Remove
        </button>
      </li>
    {/each}
  </ul>
  {#each data.admitted.notes as note, index (index)}<p class="small muted">{note}</p>{/each}
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
