<script lang="ts">
  import { runTitle } from '#core/run/distinct.ts';
  import { tally, tallyBySubject } from './claims/evidence.ts';
  import { studyDocument } from './document.ts';
  import { studyQuestions } from './questions.ts';
  import { STUDY_PRECISION, type Settings, type Study } from './study.ts';
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import Finding from '#ui/components/Finding.svelte';
  import LoadFailure from '#ui/components/LoadFailure.svelte';
  import PageHeader from '#ui/components/PageHeader.svelte';
  import RunStatus from '#ui/components/RunStatus.svelte';
  import Section from '#ui/components/Section.svelte';
  import SharpenControl from '#ui/components/SharpenControl.svelte';
  import RunDownloads from '#features/results/RunDownloads.svelte';
  import FoldedResults from '#features/results/FoldedResults.svelte';
  import { setReportSubject } from '#features/results/report-subject.ts';
  import { reveal } from '#ui/reveal.ts';
  import { hrefFor } from '#ui/router.svelte.ts';
  import Claims from './Claims.svelte';
  import OriginalMethod from './OriginalMethod.svelte';
  import RunPanel from './RunPanel.svelte';
  import { STUDY_DATA } from './study-data.svelte.ts';
  import { readForm } from './study-form.ts';
  import StudySections from './StudySections.svelte';

  const { study, query }: { study: Study; query: URLSearchParams } = $props();

  let finding = $state<HTMLElement>();

  const data = $derived(STUDY_DATA[study.id]!);
  // As text, so that a change to the link that leaves the settings alone redraws nothing.
  const settingsJson = $derived(JSON.stringify(readForm(study, query).choices.settings));
  const inputs = $derived({ ...data.admitted, settings: JSON.parse(settingsJson) as Settings });
  const { runs } = $derived(inputs);
  const { claims, sections, cautions } = $derived(study.evaluate(inputs));
  const questions = $derived(studyQuestions(study, inputs.settings));
  const isMeasured = $derived(data.sources.length > 0);
  const onPublished = $derived(tally(claims.map(({ published }) => published)));

  setReportSubject(() => {
    const { fields } = readForm(study, query);
    const typed = fields.filter(({ id, value }) => id in inputs.settings && value !== undefined);
    const studySettings = Object.fromEntries(typed.map(({ id, text }) => [id, text]));
    return {
      sources: data.sources,
      choices: { study: study.id, studySettings },
    };
  });
</script>

<PageHeader title={study.title} back={{ href: hrefFor('studies'), label: 'All studies' }}>
  {study.question[0]}
</PageHeader>

<div class="stack">
  <div class="prose">
    {#each study.question.slice(1) as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    <p class="small muted">{study.citation}</p>
  </div>

  <RunPanel {study} {query} {data} onadded={() => reveal(() => finding)} />

  <Finding
    label={isMeasured ? 'As measured' : 'On the published numbers'}
    text="{isMeasured ? tally(claims) : onPublished}."
    bind:element={finding}
  >
    {#if isMeasured}
      <ul class="stack muted unmarked" style:--gap="var(--space-1)">
        {#each tallyBySubject(claims) as line, index (index)}<li>{line}</li>{/each}
        <li>On the published numbers: {onPublished.toLowerCase()}.</li>
      </ul>
    {:else if !data.shown.isRestoring}
      <p class="muted">Run the study to see which hold on this device.</p>
    {/if}
    {#each cautions as caution (caution)}<p class="prose">{caution}</p>{/each}
  </Finding>
  {#each runs as run (run.id)}<RunStatus {run} />{/each}
  <!-- With several Runs the replicate is the run, and more workers would not add to those. -->
  {#if runs.length === 1}<SharpenControl run={runs[0]!} {questions} usual={STUDY_PRECISION} />{/if}

  <Claims title={study.title} {claims} {isMeasured} />
  {#if isMeasured}<CopyMarkdown
      of={claims}
      compose={() => studyDocument(study, runs, { claims, sections, cautions }, false)}
    />
  {/if}
  <StudySections {sections} />
  {#if study.id === 'gscm'}
    {#await import('./gscm/Forgery.svelte') then { default: Forgery }}
      <Forgery />
    {:catch error}
      <LoadFailure {error} />
    {/await}
  {/if}
  <OriginalMethod method={study.method} />
  {#if isMeasured}
    <Section
      title="Take it with you"
      lead="A Run opens again here, on any device, to the same verdicts. The report holds the claims, their verdicts, the timings and the method."
    >
      <div class="row"><RunDownloads sources={[{ name: study.id, kind: 'runs', runs }]} /></div>
      {#each runs as run (run.id)}
        <FoldedResults
          {run}
          sharpenable={runs.length > 1}
          summary="Every timing, and the method: {runTitle(run)}"
        />
      {/each}
    </Section>
  {/if}
</div>
