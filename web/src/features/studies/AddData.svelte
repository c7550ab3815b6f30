<!-- The ways into a study besides running it: earlier Runs, files and OpenSSL's output. -->
<script lang="ts">
  import { openPickedFiles } from '#core/import/open-files.ts';
  import { readSource, sourceOfRun, type Source } from '#core/import/source.ts';
  import type { Run } from '#core/run/run.ts';
  import type { Study } from './study.ts';
  import CopyButton from '#ui/components/CopyButton.svelte';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import FileButton from '#ui/components/FileButton.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import SourceList from '#ui/components/SourceList.svelte';
  import { currentRoute, navigate } from '#ui/router.svelte.ts';
  import SavedRuns from '#ui/saved-runs/SavedRuns.svelte';
  import type { Reading, StudyData } from './study-data.svelte.ts';

  const { study, data, onadded }: { study: Study; data: StudyData; onadded: () => void } = $props();

  let opensslText = $state('');

  async function add(read: Reading): Promise<boolean> {
    const added = await data.add(read);
    if (added) onadded();
    return added;
  }

  function addSaved(runs: Run[]): void {
    void add(() => runs.map(sourceOfRun));
  }

  /** A report of this study brings the settings under which it was judged. */
  async function readFiles(files: File[]): Promise<Source[]> {
    const { sources, choices } = await openPickedFiles(files);
    if (choices.study === study.id && choices.studySettings) {
      const typed = Object.fromEntries(currentRoute().query);
      navigate(`studies/${study.id}`, { ...typed, ...choices.studySettings }, { replace: true });
    }
    return sources;
  }

  async function addOpenssl(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await add(() => [readSource('Pasted text', opensslText)])) opensslText = '';
  }
</script>

<div class="stack ways">
  {#if study.opensslCommand}
    <form class="columns" onsubmit={addOpenssl}>
      <div class="stack tight">
        <p class="small">
          <strong>Add native OpenSSL.</strong> Run this in a Linux or macOS terminal, and paste all that
          it prints. It repeats each test, so that each speed gets an error bar.
        </p>
        <pre class="small">{study.opensslCommand}</pre>
        <CopyButton text={study.opensslCommand}>Copy the command</CopyButton>
        {#each study.opensslNotes ?? [] as note (note)}<p class="small muted">{note}</p>{/each}
      </div>
      <div class="stack tight">
        <label class="field">
          Output of openssl speed
          <textarea bind:value={opensslText} rows="5" wrap="off" spellcheck="false" required
          ></textarea>
        </label>
        <div class="row"><button>Add the output</button></div>
      </div>
    </form>
  {/if}
  <div class="row">
    <FileButton multiple onfiles={(files) => add(() => readFiles(files))}>Add Run files</FileButton>
    <span class="small muted"> Files can come from another browser or system. </span>
  </div>
  <Disclosure small summary="Add a saved run of this study">
    <SavedRuns planName={study.id} onopen={addSaved} />
  </Disclosure>
  {#if data.shown.problem}<Notice tone="warning">{data.shown.problem}</Notice>{/if}
  {#if data.problem}<Notice tone="error" title="That could not be used">{data.problem}</Notice>{/if}
  {#if data.sources.length > 0}
    <SourceList sources={data.sources} onremove={(source) => data.remove(source)} />
    {#each data.admitted.notes as note, index (index)}<p class="small muted">{note}</p>{/each}
  {/if}
</div>

<style>
  .ways {
    padding-top: var(--space-4);
    border-top: 1px solid var(--rule);
  }
</style>
