<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#core/input-error.ts';
  import { assignmentQuery, parseAssignment, pointsText, titleOf } from './assignment.ts';
  import { findLab } from '../labs.ts';
  import Notice from '#ui/components/Notice.svelte';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import Section from '#ui/components/Section.svelte';
  import { hrefFor } from '#ui/router.svelte.ts';
  import { student } from '../desk.svelte.ts';
  import DeskLine from '../DeskLine.svelte';
  import LabCard from '../LabCard.svelte';
  import WorkFile from '../WorkFile.svelte';

  const { query }: { query: URLSearchParams } = $props();

  const back = { href: hrefFor('labs'), label: 'All labs' };
  const { value: assignment, problem } = $derived(attempt(() => parseAssignment(String(query))));

  $effect(() => {
    if (assignment) untrack(() => student.update({ assignment }));
  });
</script>

{#if assignment}
  <PageHeader title={titleOf(assignment)} {back}>
    Work through the labs, and then save one file to hand in. Your lecturer runs your code again on
    new secrets, and each stage that you make pass earns an equal share of its lab’s points.
  </PageHeader>
  <div class="stack" style:--gap="var(--space-6)">
    <Section title="Labs">
      <DeskLine />
      <ul class="columns tiles unmarked" style:--column="19rem">
        {#each assignment.labs as { id, points } (id)}
          {const lab = $derived(findLab(id)!)}
          <LabCard
            {lab}
            href={hrefFor(`labs/${id}`, assignmentQuery(assignment))}
            eyebrow="{pointsText(points)} · {lab.minutes} minutes"
          />
        {/each}
      </ul>
    </Section>
    <Section title="Hand in">
      <WorkFile {assignment} />
    </Section>
  </div>
{:else}
  <PageHeader title="Homework" {back} />
  <Notice tone="error" lines={[problem!]} />
{/if}
