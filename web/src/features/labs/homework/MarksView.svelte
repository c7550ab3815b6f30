<script lang="ts">
  import { fileNameFor } from '#core/format/text.ts';
  import { strToU8, zipSync } from 'fflate';
  import { titleOf } from './assignment.ts';
  import { feedbackFiles, feedbackFor } from './feedback.ts';
  import { marksDocument, marksSummary, marksTables, marksToCsv } from './mark-sheets.ts';
  import type { Marks } from './marking.ts';
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import Section from '#ui/components/Section.svelte';
  import TableView from '#ui/components/TableView.svelte';
  import { download } from '#ui/export/download.ts';
  import GradebookView from './GradebookView.svelte';
  import type { Marker } from './marker.svelte.ts';
  import SettleFiles from './SettleFiles.svelte';

  const { marks, marker }: { marks: Marks; marker: Marker } = $props();

  let chosen = $state(0);
  const students = $derived([...marks.students, ...marks.damaged]);
  const student = $derived(students[chosen] ?? students[0]);
  const title = $derived(titleOf(marks.assignment));

  function saveFeedback(): void {
    const files = Object.fromEntries(
      feedbackFiles(marks).map(([name, text]) => [name, strToU8(text)]),
    );
    download(fileNameFor(`${title} feedback`, 'zip'), zipSync(files).slice(), 'application/zip');
  }
</script>

<SettleFiles {marks} {marker} />
<Section title="Results" lead={marksSummary(marks)}>
  {#if marks.roster}<GradebookView {marks} {marker} />{/if}
  <div class="row">
    <button
      class={{ primary: !marks.roster }}
      onclick={() => download(fileNameFor(`${title} marks`, 'csv'), marksToCsv(marks), 'text/csv')}
    >
      Download marks (CSV)
    </button>
    <button onclick={saveFeedback}>Download feedback (ZIP)</button>
    <CopyMarkdown document={marksDocument(marks)} />
  </div>
  {#each marksTables(marks) as table (table.title)}<TableView {table} />{/each}
</Section>
<Section title="Feedback">
  <label class="field">
    Student
    <select bind:value={chosen}>
      {#each students as { label }, at (at)}<option value={at}>{label}</option>{/each}
    </select>
  </label>
  {#if student}<pre>{feedbackFor(marks, student)}</pre>{/if}
</Section>
