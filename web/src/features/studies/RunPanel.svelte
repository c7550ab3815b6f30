<script lang="ts">
  import { attempt } from '#core/input-error.ts';
  import type { Run } from '#core/run/run.ts';
  import { studyQuestions } from './questions.ts';
  import { FORMS, studyPlan, type Study } from './study.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import Notice from '#ui/components/Notice.svelte';
  import RunControl from '#ui/components/RunControl.svelte';
  import { navigate } from '#ui/router.svelte.ts';
  import { device } from '#ui/state/device.svelte.ts';
  import { instrument } from '#ui/state/instrument.svelte.ts';
  import TextField from '#ui/components/TextField.svelte';
  import AddData from './AddData.svelte';
  import type { StudyData } from './study-data.svelte.ts';
  import { readForm } from './study-form.ts';

  interface Props {
    study: Study;
    query: URLSearchParams;
    data: StudyData;
    onadded: () => void;
  }

  const { study, query, data, onadded }: Props = $props();

  const FORM_LABELS = { quick: 'Quick', full: 'Full design' };

  const { choices, fields } = $derived(readForm(study, query));
  const { value: plan = null, problem: refusal } = $derived(
    attempt(() =>
      fields.some((f) => f.problem) ? null : studyPlan(study, choices, device.catalog),
    ),
  );

  function choose(name: string, value: string, replace = false): void {
    const entries = Object.entries({ ...Object.fromEntries(query), [name]: value });
    const next = Object.fromEntries(entries.filter(([, text]) => text !== ''));
    navigate(`studies/${study.id}`, next, { replace });
  }

  async function onruns([run]: Run[]): Promise<void> {
    if (await data.addTimed(run!)) onadded();
  }
</script>

<section class="card stack" aria-label="Run the study">
  <fieldset class="stack" disabled={instrument.busy}>
    <ChipGroup
      legend="Size of the study"
      values={FORMS}
      labelOf={(form) => FORM_LABELS[form]}
      bind:value={() => choices.form, (form) => choose('form', form === 'full' ? form : '')}
    />
    <p class="prose">{study.forms[choices.form]}</p>
    <div class="columns tiles" style:--column="18rem">
      {#each fields as field (field.id)}
        <TextField
          label={field.label}
          hint={field.help}
          placeholder={field.defaultText}
          value={field.text}
          problem={field.problem}
          oninput={(text) => choose(field.id, text, true)}
        />
      {/each}
    </div>
  </fieldset>
  <RunControl
    {plan}
    questions={studyQuestions(study, choices.settings)}
    current={data.timedHere}
    {onruns}
  />
  {#if refusal}<Notice tone="error" title="This plan cannot run">{refusal}</Notice>{/if}
  <fieldset disabled={instrument.busy}><AddData {study} {data} {onadded} /></fieldset>
</section>
