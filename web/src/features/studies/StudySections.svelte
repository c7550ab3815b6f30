<script lang="ts">
  import { identitiesAmong } from '#core/document/figure-set.ts';
  import type { StudySection } from './study.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import SectionView from '#ui/components/SectionView.svelte';

  const { sections }: { sections: StudySection[] } = $props();

  let wanted = $state<string>();

  const subjects = $derived([...new Set(sections.flatMap(({ subject }) => subject ?? []))]);
  const chosen = $derived(subjects.find((subject) => subject === wanted) ?? subjects[0]);
  const shown = $derived(sections.filter(({ subject = chosen }) => subject === chosen));
  /** Bars are left out: most are coloured by implementation, and would crowd the lines' palette. */
  const among = $derived(
    identitiesAmong(sections.flatMap(({ figures }) => figures).filter(({ kind }) => kind === 'xy')),
  );
</script>

{#if subjects.length > 1}
  <div class="card">
    <ChipGroup
      legend="In the charts and tables below, show"
      values={subjects}
      bind:value={() => chosen!, (subject) => (wanted = subject)}
    />
  </div>
{/if}
{#each shown as section, index (index)}<SectionView {section} {among} />{/each}
