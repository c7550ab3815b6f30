<script lang="ts">
  import { contestsOf, mostAttended } from './contest.ts';
  import { onePerDevice } from './inbox.ts';
  import { classCsv, studentsTable } from './listings.ts';
  import { nameOf, type ClassPlan } from './plans.ts';
  import type { ClassResult } from './result.ts';
  import { contestFigures, contestFinding, contestSections, leadText } from './sections.ts';
  import { resultDocument } from '#core/document/blocks.ts';
  import { identitiesAmong } from '#core/document/figure-set.ts';
  import { countOf } from '#core/format/text.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import FigureView from '#ui/components/FigureView.svelte';
  import Section from '#ui/components/Section.svelte';
  import SectionView from '#ui/components/SectionView.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import { download } from '#ui/export/download.ts';

  const { plan, results }: { plan: ClassPlan; results: ClassResult[] } = $props();

  let picked = $state<string | null>(null);

  const counted = $derived(onePerDevice(results));
  const contests = $derived(contestsOf(plan, counted));
  const contest = $derived(
    contests.find(({ label }) => label === picked) ?? mostAttended(contests),
  );
  const figures = $derived(contestFigures(contest));
  const lead = $derived(leadText(contest));
  const overview = $derived({
    title: contest.label,
    paragraphs: lead ? [lead] : [],
    figures,
    tables: [],
  });
  const absent = $derived(counted.length - contest.devices.length);
  const untimed = $derived(
    plan.contenders.filter(({ label }) => !contest.entrants.some((own) => own.label === label)),
  );
</script>

<Section title="The class">
  {#snippet actions()}
    <button onclick={() => download(`${nameOf(plan)}.csv`, classCsv(results), 'text/csv')}>
      Download CSV
    </button>
    <CopyMarkdown
      of={contest}
      compose={() =>
        resultDocument({
          finding: contestFinding(contest),
          sections: [overview, ...contestSections(contest)],
        })}
    />
  {/snippet}
  <ChipGroup
    legend="Show"
    values={contests.map(({ label }) => label)}
    bind:value={() => contest.label, (label) => (picked = label)}
  />
  <p class="finding">{contestFinding(contest)}</p>
  {#if lead}<p class="prose">{lead}</p>{/if}
  <div class="columns">
    {#each figures as figure, at (at)}<FigureView
        {figure}
        among={identitiesAmong(figures)}
      />{/each}
  </div>
  {#if contest.devices.length > 0}
    {#if absent > 0}<p class="muted">{countOf(absent, 'device')} had no time for this.</p>{/if}
    {#each untimed as { label } (label)}<p class="muted">No device could time {label}.</p>{/each}
  {/if}
  <div class="stack tight">
    <Disclosure summary="Each student’s result">
      <TableView table={studentsTable(plan, results, contest)} titled={false} />
    </Disclosure>
    {#each contestSections(contest) as section (section.title)}<SectionView
        {section}
        folded
      />{/each}
  </div>
</Section>
