<script lang="ts">
  import { attendanceOf } from '../../../classroom/attendance.ts';
  import type { ClassResult } from '../../../classroom/result.ts';
  import { countOf, formatValue, listOf } from '../../../core/format/text.ts';
  import { readRoster } from '../../../core/import/roster.ts';
  import { messageOf } from '../../../core/input-error.ts';
  import FileButton from '../../components/FileButton.svelte';
  import Notice from '../../components/Notice.svelte';
  import { collection } from './collection.svelte.ts';

  const { results }: { results: ClassResult[] } = $props();

  let problem = $state<string | null>(null);

  const { roster } = $derived(collection.settings.value);
  const { missing, strangers, ambiguous, nameless } = $derived(attendanceOf(roster, results));

  async function open([file]: File[]): Promise<void> {
    try {
      const { rows } = await readRoster(file!);
      collection.settings.update({ roster: rows.map(({ label, keys }) => ({ label, keys })) });
      problem = null;
    } catch (error) {
      problem = `${file!.name} could not be used. ${messageOf(error)}`;
    }
  }
</script>

<div class="row">
  <FileButton onfiles={open}>Choose a roster</FileButton>
  {#if roster.length > 0}
    <button onclick={() => collection.settings.update({ roster: [] })}>Remove the roster</button>
  {:else}
    <span class="small muted">With a CSV of names or numbers, the page lists who is missing.</span>
  {/if}
</div>
{#if problem}<Notice tone="error">{problem}</Notice>{/if}
{#if roster.length > 0}
  <section class="card stack tight" aria-label="Who is missing">
    <h3>
      {missing.length === 0
        ? 'Everyone on the roster has handed in'
        : `Missing: ${formatValue(missing.length, 'count')} of ${countOf(roster.length, 'student')}`}
    </h3>
    <ul class="small">
      {#each missing as label, at (at)}<li>{label}</li>{/each}
    </ul>
    {#if strangers.length > 0}<p class="small">
        Not on the roster: {listOf(strangers, Infinity)}.
      </p>{/if}
    {#if ambiguous.length > 0}
      <p class="small">
        These fit several students, who are listed as missing: {listOf(ambiguous, Infinity)}.
      </p>
    {/if}
    {#if nameless > 0}<p class="small">{countOf(nameless, 'result')} came with no name.</p>{/if}
  </section>
{/if}

<style>
  ul {
    columns: 16rem;
  }
</style>
