<script lang="ts">
  import { countOf, listOf } from '../../../core/format/text.ts';
  import { attempt } from '../../../core/input-error.ts';
  import {
    assignmentQuery,
    parseAssignment,
    pointsText,
    titleOf,
  } from '../../../labs/homework/assignment.ts';
  import {
    assignmentOfMost,
    marksFrom,
    taskKey,
    tasksFor,
  } from '../../../labs/homework/marking.ts';
  import FileButton from '../../components/FileButton.svelte';
  import { FileDrop } from '../../components/file-drop.svelte.ts';
  import Notice from '../../components/Notice.svelte';
  import PageHeader from '../../components/PageHeader.svelte';
  import ProgressBar from '../../components/ProgressBar.svelte';
  import Question from '../../components/Question.svelte';
  import TextField from '../../components/TextField.svelte';
  import { hrefFor, navigate } from '../../router.svelte.ts';
  import { Measurement } from '../../state/instrument.svelte.ts';
  import { marker } from './marker.svelte.ts';
  import MarksView from './MarksView.svelte';

  const { query }: { query: URLSearchParams } = $props();

  const MAX_SHOWN_PROBLEMS = 5;

  let isAskingToClear = $state(false);

  const measurement = new Measurement();
  const drop = new FileDrop((files) => marker.add(files));
  let link = $derived(query.has('labs') ? hrefFor('labs/homework', query) : '');

  const { handedIn, roster, seed } = $derived(marker);
  const { value: assignment, problem } = $derived(
    attempt(() =>
      link
        ? parseAssignment(link)
        : handedIn.submissions.length > 0
          ? assignmentOfMost(handedIn)
          : undefined,
    ),
  );
  const tasks = $derived(assignment ? tasksFor(handedIn, assignment) : []);
  const doneCount = $derived(tasks.filter((task) => marker.outcomes.has(taskKey(task))).length);
  const isReady = $derived(assignment !== undefined && handedIn.submissions.length > 0);
  const marks = $derived(
    isReady && doneCount === tasks.length
      ? marksFrom(handedIn, marker.outcomes, { assignment: assignment!, seed, roster })
      : null,
  );

  function useLink(text: string): void {
    const { value } = attempt(() => parseAssignment(text));
    navigate('labs/mark', value ? assignmentQuery(value) : '', { replace: true });
    link = text.trim();
  }
</script>

<PageHeader title="Mark homework" back={{ href: hrefFor('labs'), label: 'All labs' }}>
  Each student’s code is run again here, in the sandbox, on new secrets. Keep this tab in view
  meanwhile. Nothing is uploaded or stored, so download the marks before you close or reload this
  tab.
</PageHeader>

<div class="stack" style:--gap="var(--space-6)">
  <div class={['card stack', { dragging: drop.isOver }]}>
    <fieldset class="stack" disabled={measurement.running}>
      <div class="row">
        <FileButton multiple onfiles={(files) => marker.add(files)}>
          Add submissions or a ZIP
        </FileButton>
        <FileButton onfiles={([file]) => marker.useRoster(file!)}>Choose a roster</FileButton>
        <span class="small muted">
          Or drop them here. A roster is a CSV of names or numbers, and is optional.
        </span>
      </div>
      <div class="columns">
        <TextField
          label="The homework’s link"
          hint="Left empty, it is the homework that most files name."
          value={link}
          {problem}
          oninput={useLink}
        />
        <label class="field">
          Seed (enter an earlier one to repeat its marks)
          <input
            value={seed}
            onchange={({ currentTarget }) => marker.useSeed(currentTarget.value)}
          />
        </label>
      </div>
    </fieldset>
    <p role="status">
      {countOf(handedIn.submissions.length, 'submission')}{roster
        ? `, and a roster of ${roster.rows.length}`
        : ''}.
      {#if assignment}“{titleOf(assignment)}” is {listOf(
          assignment.labs.map(({ id, points }) => `${id} (${pointsText(points)})`),
        )}.{/if}
      {#if doneCount > 0 && !marks}{doneCount} of {tasks.length} pieces of code have been run.{/if}
    </p>
    {#if measurement.running}<ProgressBar
        label="Marking"
        fraction={doneCount / tasks.length}
      />{/if}
    <div class="row">
      {#if measurement.running}
        <button onclick={() => measurement.stop()}>Stop</button>
      {:else}
        <button
          class="primary"
          disabled={!isReady || marks !== null}
          onclick={() => measurement.start((signal) => marker.mark(assignment!, signal))}
        >
          {doneCount > 0 && !marks ? 'Mark the rest' : 'Mark'}
        </button>
        <button onclick={() => (isAskingToClear = true)}>Start again</button>
      {/if}
    </div>
    {#if isAskingToClear}
      <Question
        title="Discard the submissions and their marks?"
        yes="Discard them"
        no="Keep them"
        onyes={() => marker.clear()}
        onclose={() => (isAskingToClear = false)}
      />
    {/if}
    {#if marker.problem}<Notice tone="error" lines={[marker.problem]} />{/if}
    {#if measurement.error}<Notice
        tone="error"
        title="Marking stopped"
        lines={[measurement.error]}
      />{/if}
    {#if !marks && handedIn.problems.length > 0}
      <Notice
        tone="warning"
        title="{countOf(handedIn.problems.length, 'file')} cannot be marked"
        lines={handedIn.problems
          .slice(0, MAX_SHOWN_PROBLEMS)
          .map(({ file, problem }) => `${file}: ${problem}`)}
      />
    {/if}
  </div>
  {#if marks}<MarksView {marks} />{/if}
</div>
