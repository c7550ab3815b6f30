<script lang="ts">
  import type { Section } from '../../../core/report/section.ts';
  import { runsIn, type Source } from '../../../core/import/source.ts';
  import Notice from '../../components/Notice.svelte';
  import ReportButton from '../../export/ReportButton.svelte';
  import RunResults from '../../results/RunResults.svelte';
  import { Job } from './job.svelte.ts';
  import SectionView from '../../components/SectionView.svelte';

  const { sources }: { sources: Source[] } = $props();
  const runs = $derived(runsIn(sources));

  const job = new Job<Section[]>();
  $effect(() => void job.start(sources, (analyst) => analyst.describeRuns()));
</script>

{#if sources.length > 1 || runs.length > 1}<div class="row"><ReportButton {sources} /></div>{/if}
{#if job.problem}
  <Notice tone="error" title="These runs cannot be analysed"><p>{job.problem}</p></Notice>
{:else if job.working}
  <p class="muted" role="status">Analysing…</p>
{:else}
  {#each job.value ?? [] as section, index (index)}<SectionView {section} />{/each}
{/if}
{#if runs.length === 1}<RunResults run={runs[0]!} />{/if}
