<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '#core/format/text.ts';
  import type { Choices } from '#core/import/analysis-file.ts';
  import { choicesFor, type Role } from '#core/import/roles.ts';
  import type { Source } from '#core/import/source.ts';
  import TakeAway from '#features/results/TakeAway.svelte';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import DocumentView from '#ui/components/DocumentView.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import ProgressBar from '#ui/components/ProgressBar.svelte';
  import Section from '#ui/components/Section.svelte';
  import Term from '#ui/components/Term.svelte';
  import ColumnRoles from './ColumnRoles.svelte';
  import type { ColumnPreview, Nameable } from './examine.ts';
  import { Examiner } from './examiner.svelte.ts';
  import ModelOptions from './ModelOptions.svelte';
  import NameFields from './NameFields.svelte';
  import type { ChangeChoices } from './settings.ts';

  interface Props {
    sources: Source[];
    choices: Choices;
    onchange: ChangeChoices;
    /** The address of these data with no choices. */
    resetHref: string;
  }

  const { sources, choices, onchange, resetHref }: Props = $props();

  const examiner = new Examiner();
  $effect(() => {
    const current = choices;
    untrack(() => void examiner.examine(sources, current));
  });

  /** Kept while a new name is refused, so that it can be mended. */
  let nameable = $state.raw<Nameable[][]>([]);
  $effect(() => {
    const result = examiner.examination?.result;
    if (result && 'nameable' in result) nameable = result.nameable;
  });

  /** The factor that was compared stays so for as long as it is a factor. */
  function chooseRoles(columns: ColumnPreview[], roles: Role[]): void {
    const chosen = choicesFor(columns, roles);
    const kept = (name?: string): string | undefined => chosen.factors!.find((one) => one === name);
    const tukey = kept(choices.tukey);
    onchange({
      response: undefined,
      groups: undefined,
      repeats: undefined,
      ...chosen,
      tukey,
      by: tukey && kept(choices.by),
    });
  }
</script>

{#if examiner.problem}
  <Notice tone="error" title="This data cannot be read">
    <p>{examiner.problem}</p>
    {#if location.hash !== resetHref}<p>
        <a href={resetHref}>Start again with no choices made</a>
      </p>{/if}
  </Notice>
{:else if !examiner.examination}
  <div class="stack tight">
    <p class="muted" role="status">Analysing: {examiner.progress.detail}…</p>
    <ProgressBar label="Progress of the analysis" fraction={examiner.progress.fraction} />
  </div>
{:else}
  {const examination = $derived(examiner.examination)}
  {const { preview, notes, result } = $derived(examination)}
  <Section title="How it was read">
    {#snippet actions()}
      <p class="small muted" role="status">
        {examiner.working
          ? `Analysing: ${examiner.progress.detail}…`
          : countOf(preview.rowCount, 'row')}
      </p>
    {/snippet}
    <p class="small muted">
      Choose one <Term help="The column of measurements, such as a time.">response</Term>, the
      <Term help="A column whose levels are compared. Its numbers count as labels.">factors</Term>
      and any
      <Term
        help="Something that shifts all measurements alike and is not of interest itself, such as the round or the day."
      >
        blocks
      </Term>. If each group has its own column of measurements, mark those columns “One group”. If
      each row was measured several times, mark those columns “One repeat”.
    </p>
    <ColumnRoles
      columns={preview.columns}
      onchange={(roles) => chooseRoles(preview.columns, roles)}
    />
    <ModelOptions
      {examination}
      {choices}
      {onchange}
      isText={sources.some(({ kind }) => kind === 'delimited')}
    />
    {#if nameable.length > 0}
      <Disclosure small summary="Change the names in the results">
        <NameFields
          {nameable}
          renaming={choices.rename ?? {}}
          onchange={(rename) => onchange({ rename })}
        />
      </Disclosure>
    {/if}
    {#if notes.length > 0}<Notice lines={notes} />{/if}
  </Section>
  <div class="stack" aria-busy={examiner.working}>
    {#if 'problem' in result}
      <Notice tone="error" title="This cannot be analysed as it stands" lines={[result.problem]} />
    {:else}
      <DocumentView document={result.document}>
        {#snippet saturated()}
          {#if result.shallowerDepth}
            <Notice
              tone="warning"
              title="With one value for each combination of levels, nothing can be tested"
            >
              <p>
                If you expect the interactions among the most factors to be small, leave them out.
                They then serve as the estimate of noise.
              </p>
              <button onclick={() => onchange({ depth: result.shallowerDepth! })}>
                Leave them out of the model
              </button>
            </Notice>
          {/if}
        {/snippet}
      </DocumentView>
      <TakeAway {sources} document={result.document} />
    {/if}
  </div>
{/if}

<style>
  [aria-busy='true'] {
    filter: grayscale(1);
  }
</style>
