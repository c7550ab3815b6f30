<!-- Takes Runs as a pilot, and says how many more an experiment needs. -->
<script lang="ts">
  import { attempt } from '#core/input-error.ts';
  import { parsePercent } from '#core/plan/quantities.ts';
  import { countRuns, runCountSection, USUAL_GOALS } from '#core/report/run-count.ts';
  import type { Run } from '#core/run/run.ts';
  import DocumentView from '#ui/components/DocumentView.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import TextField from '#ui/components/TextField.svelte';

  const { runs }: { runs: Run[] } = $props();

  const FIELDS = [
    ['precision', 'Precision', 'How far a 95% interval may reach to either side.'],
    ['detect', 'Difference to find', 'The smallest difference in speed that matters to you.'],
    ['power', 'Power', 'The chance of finding that difference, if it is there.'],
  ] as const;

  const typed = $state(Object.fromEntries(FIELDS.map(([name]) => [name, `${USUAL_GOALS[name]}%`])));

  const { value: section, problem } = $derived(
    attempt(() => {
      const [precision, detect, power] = FIELDS.map(([name, label]) =>
        parsePercent(label.toLowerCase(), typed[name]!),
      );
      return runCountSection(countRuns(runs, { precision, detect, power: power! }));
    }),
  );
</script>

<div class="columns" style:--column="11rem">
  {#each FIELDS as [name, label, hint] (name)}
    <TextField {label} {hint} value={typed[name]!} oninput={(text) => (typed[name] = text)} />
  {/each}
</div>
{#if section}
  <DocumentView document={section.blocks} />
{:else}
  <Notice tone="warning">{problem}</Notice>
{/if}
