<script lang="ts">
  import CopyMarkdown from '#ui/components/CopyMarkdown.svelte';
  import DocumentView from '#ui/components/DocumentView.svelte';
  import Failures from '#ui/components/Failures.svelte';
  import RunStatus from '#ui/components/RunStatus.svelte';
  import SharpenControl from '#ui/components/SharpenControl.svelte';
  import { device } from '#ui/state/device.svelte.ts';
  import { adviceFrom } from './advice.ts';
  import type { Answer } from './answer.ts';
  import { adviceDocument } from './document.ts';
  import { chooseQuestions } from './questions.ts';
  import SizeMapView from './SizeMapView.svelte';

  const { answers }: { answers: Answer[] } = $props();

  const answer = $derived(answers[0]!);
  const [run, ...otherRuns] = $derived(answers.flatMap((one) => one.repeats.runs));
  const document = $derived(adviceDocument(adviceFrom(answers), answers));
</script>

<DocumentView {document}>
  {#snippet status()}
    {#each otherRuns as other (other.id)}<Failures run={other} />{/each}
    <RunStatus run={run!} />
  {/snippet}
  {#snippet sharpen()}
    {#if answer.repeats.runs.length === 1 && !answer.isByDefault}
      <SharpenControl run={run!} questions={chooseQuestions(answer.usage, device.catalog)} />
    {/if}
  {/snippet}
  {#snippet copy()}<CopyMarkdown {document} />{/snippet}
  {#snippet sizes()}<SizeMapView {answer} />{/snippet}
</DocumentView>
