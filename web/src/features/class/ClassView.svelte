<script lang="ts">
  import DocumentView from '#ui/components/DocumentView.svelte';
  import { contestsOf, mostAttended } from './contest.ts';
  import { onePerDevice } from './inbox.ts';
  import { classCsv, studentsTable } from './listings.ts';
  import { nameOf, type ClassPlan } from './plans.ts';
  import type { ClassResult } from './result.ts';
  import { countOf } from '#core/format/text.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import Section from '#ui/components/Section.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import { download } from '#ui/export/download.ts';
  import { contestDocument } from './sections.ts';

  const { plan, results }: { plan: ClassPlan; results: ClassResult[] } = $props();

  let picked = $state<string | null>(null);

  const counted = $derived(onePerDevice(results));
  const contests = $derived(contestsOf(plan, counted));
  const contest = $derived(
    contests.find(({ label }) => label === picked) ?? mostAttended(contests),
  );
  const absent = $derived(counted.length - contest.devices.length);
  const untimed = $derived(
    plan.contenders.filter(({ label }) => !contest.entrants.some((own) => own.label === label)),
  );
  const document = $derived(
    contestDocument(contest, [
      absent > 0 ? `${countOf(absent, 'device')} had no time for this.` : '',
      ...untimed.map(({ label }) => `No device could time ${label}.`),
    ]),
  );
</script>

<Section title="The class">
  {#snippet actions()}
    <button onclick={() => download(`${nameOf(plan)}.csv`, classCsv(results), 'text/csv')}>
      Download CSV
    </button>
    <CopyMarkdown {document} />
  {/snippet}
  <ChipGroup
    legend="Show"
    values={contests.map(({ label }) => label)}
    bind:value={() => contest.label, (label) => (picked = label)}
  />
  <DocumentView {document}>
    {#snippet students()}
      <Disclosure summary="Each student’s result">
        <TableView table={studentsTable(plan, results, contest)} titled={false} />
      </Disclosure>
    {/snippet}
  </DocumentView>
</Section>
