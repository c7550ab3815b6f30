<script lang="ts">
  import { countOf } from '../../../core/report/wording.ts';
  import type { Source } from '../../../core/import/source.ts';
  import Notice from '../../components/Notice.svelte';
  import Section from '../../components/Section.svelte';
  import Term from '../../components/Term.svelte';
  import ReportButton from '../../export/ReportButton.svelte';
  import ColumnRoles from './ColumnRoles.svelte';
  import type { Examination } from './examine.ts';
  import { Job } from './job.svelte.ts';
  import ModelOptions from './ModelOptions.svelte';
  import SectionView from '../../components/SectionView.svelte';
  import type { ChangeSetting, Settings } from './settings.ts';

  interface Props {
    sources: Source[];
    settings: Settings;
    onchange: ChangeSetting;
  }

  const { sources, settings, onchange }: Props = $props();

  const job = new Job<Examination>();
  $effect(() => {
    const current = settings;
    void job.start(sources, (analyst) => analyst.examine(current));
  });
</script>

{#if job.problem}
  <Notice tone="error" title="This data cannot be read"><p>{job.problem}</p></Notice>
{:else if !job.value}
  <p class="muted" role="status">Analysing…</p>
{:else}
  {const examination = $derived(job.value)}
  {const { preview, notes, result } = $derived(examination)}
  <Section title="How it was read">
    {#snippet actions()}
      <p class="small muted" role="status">
        {job.working ? 'Analysing…' : countOf(preview.rowCount, 'row')}
      </p>
    {/snippet}
    <p class="small muted">
      Choose one <Term help="The column of measurements, such as a time.">response</Term>, the
      <Term help="A column whose levels are compared. Its numbers count as labels.">factors</Term>
      and any
      <Term help="A nuisance that shifts every level alike, such as the round or day.">
        blocks
      </Term>. If each group has its own column of measurements, mark those columns “One group”.
    </p>
    <ColumnRoles columns={preview.columns} onchange={(roles) => onchange('roles', roles.join())} />
    <ModelOptions {examination} {settings} {onchange} />
    {#if notes.length > 0}
      <Notice>
        {#each notes as note, index (index)}<p>{note}</p>{/each}
      </Notice>
    {/if}
  </Section>
  <div class="stack results" aria-busy={job.working}>
    {#if 'problem' in result}
      <Notice tone="error" title="This cannot be analysed as it stands">
        <p>{result.problem}</p>
      </Notice>
    {:else}
      <p class="finding" aria-live="polite">{result.finding}</p>
      <div class="row"><ReportButton {sources} choices={examination.choices} /></div>
      {#each result.sections as section (section.title)}<SectionView {section} />{/each}
    {/if}
  </div>
{/if}

<style>
  .results {
    margin-top: var(--space-4);
  }

  [aria-busy='true'] {
    filter: grayscale(1);
  }
</style>
