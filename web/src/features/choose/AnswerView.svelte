<script lang="ts">
  import { adviceFrom, codeFor, groundsFor } from './advice.ts';
  import type { Answer } from './answer.ts';
  import { assuranceOf } from './candidates.ts';
  import { ciCheckFor } from './code/ci-check.ts';
  import { adviceDocument } from './document.ts';
  import { chooseQuestions } from './questions.ts';
  import { candidateTable, headlineOf } from './wording.ts';
  import { formatDate } from '#core/format/text.ts';
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import Failures from '#ui/components/Failures.svelte';
  import Finding from '#ui/components/Finding.svelte';
  import RunStatus from '#ui/components/RunStatus.svelte';
  import Section from '#ui/components/Section.svelte';
  import SharpenControl from '#ui/components/SharpenControl.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import { device } from '#ui/state/device.svelte.ts';
  import SizeMapView from './SizeMapView.svelte';
  import SnippetView from './SnippetView.svelte';
  import SourceView from './SourceView.svelte';

  /** The first is shown in full. */
  const { answers }: { answers: Answer[] } = $props();

  const answer = $derived(answers[0]!);
  const { repeats, usage } = $derived(answer);
  const [run, ...otherRuns] = $derived(answers.flatMap((one) => one.repeats.runs));
  const place = $derived(`${run!.environment.browser} on ${run!.environment.os}`);
  const advice = $derived(adviceFrom(answers));
  const { pick, headline, grounds, notes, across } = $derived(advice);
  const source = $derived(pick && assuranceOf(pick)?.source);
  const questions = $derived(chooseQuestions(usage, device.catalog));
</script>

<Finding
  name={across ? 'Across browsers' : 'Recommendation'}
  label={across
    ? `Across ${otherRuns.length + 1} Runs`
    : `In ${place}, ${formatDate(run!.startedAt)}`}
  text={headline}
>
  <p class="prose">{grounds.join(' ')}</p>
  {#each otherRuns as other (other.id)}<Failures run={other} />{/each}
  <RunStatus run={run!} />
  <ul class="prose">
    {#each notes as note (note)}<li>{note}</li>{/each}
    {#if source}<li>
        <a href={source} rel="noreferrer">
          Where the facts on {pick!.implementation.name} come from
        </a>
      </li>{/if}
  </ul>
  {#if across}<TableView table={across.table} />{/if}
  {#if repeats.runs.length === 1 && !answer.isByDefault}<SharpenControl
      run={run!}
      {questions}
    />{/if}
</Finding>
{#if pick}<SnippetView {answer} {pick} />{/if}

<Section title="Every candidate" lead="What each costs on your workload, in {place}.">
  {#if across}<p class="prose">
      In that browser alone: {headlineOf(answer)}
      {groundsFor(answer).join(' ')}
    </p>{/if}
  <TableView table={candidateTable(answer, pick)} titled={false} />
  <CopyMarkdown
    of={advice}
    compose={() => adviceDocument(advice, pick && codeFor(pick, answer), answers)}
  />
</Section>
{#if answer.ranked.length > 1}<SizeMapView {answer} />{/if}

{#if pick}
  <Section title="Keep it checked"><SourceView {...ciCheckFor(pick, usage)} /></Section>
{/if}
