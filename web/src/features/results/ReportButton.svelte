<script lang="ts">
  import type { Remote } from 'comlink';
  import { onDestroy } from 'svelte';
  import { fileNameFor } from '#core/format/text.ts';
  import type { Source } from '#core/import/source.ts';
  import { messageOf } from '#core/input-error.ts';
  import { callWorker } from '#worker/call.ts';
  import Notice from '#ui/components/Notice.svelte';
  import { download } from '#ui/export/download.ts';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import { getReportSubject } from './report-subject.ts';
  import type { writeReport } from './report.worker.ts';

  /** The sources count only where the page has not said what its reports are of. */
  const { sources: own }: { sources: Source[] } = $props();
  const readSubject = getReportSubject() ?? (() => ({ sources: own, choices: {} }));

  let writing = $state(false);
  let problem = $state<string | null>(null);

  const leaving = new AbortController();
  onDestroy(() => leaving.abort());

  async function save(): Promise<void> {
    if (writing) return;
    [writing, problem] = [true, null];
    const { sources, choices } = readSubject();
    const stem = sources.length === 1 ? sources[0]!.name.replace(/\.[a-z]+$/i, '') : 'cipherbench';
    try {
      const html = await callWorker(
        new Worker(new URL('./report.worker.ts', import.meta.url), { type: 'module' }),
        (write: Remote<typeof writeReport>) =>
          write($state.snapshot(sources), $state.snapshot(choices)),
        leaving.signal,
      );
      download(fileNameFor(`${stem} report`, 'html'), html, 'text/html');
    } catch (error) {
      problem = messageOf(error);
    }
    writing = false;
  }
</script>

<button disabled={instrument.busy} aria-busy={writing} onclick={save}>
  {writing ? 'Writing the report…' : 'Download report (HTML)'}
</button>
{#if problem}<Notice tone="error" title="The report could not be made">{problem}</Notice>{/if}
