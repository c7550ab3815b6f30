<script lang="ts">
  import { levelsIn, OFFERED_FACTORS, PICKABLE_DIRECTIONS } from '#core/plan/options.ts';
  import { DIRECTIONS } from '#core/plan/plan.ts';
  import { parseSizes } from '#core/plan/sizes.ts';
  import { OPERATIONS } from '#core/operations/operations.ts';
  import { USUAL_PRECISION } from '#core/plan/precision.ts';
  import { capitalise, formatDuration } from '#core/format/text.ts';
  import { planToJson } from '#core/run/plan-file.ts';
  import { download } from '#ui/export/download.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import { navigate } from '#ui/router.svelte.ts';
  import { device } from '#ui/state/device.svelte.ts';
  import CipherPicker from './CipherPicker.svelte';
  import ImplementationPicker from './ImplementationPicker.svelte';
  import { machine } from '#ui/state/machine.ts';
  import { withField, type PlanForm } from './plan-form.ts';
  import OwnEngines from '#ui/components/OwnEngines.svelte';
  import TextField from '#ui/components/TextField.svelte';

  const { form }: { form: PlanForm } = $props();

  const ciphers = $derived(
    device.catalog.ciphers.filter(({ id }) => levelsIn(form.fields.cipher).includes(id)),
  );
  const keyBits = $derived(levelsIn(form.fields.key).map(Number));
  const offeredBits = $derived(ciphers.flatMap(({ keys }) => keys.map(({ bits }) => bits)));
  const keyChoices = $derived(
    [...new Set([...offeredBits, ...keyBits.filter(Number.isSafeInteger)])].sort((a, b) => a - b),
  );

  const operations = $derived(
    DIRECTIONS.filter(
      (name) => name === 'encrypt' || levelsIn(form.fields.direction).includes(name),
    ).map((name) => OPERATIONS[name]),
  );
  const [size, ...factors] = $derived(
    OFFERED_FACTORS.filter(({ name }) => operations.some(({ fields }) => fields.includes(name))),
  );
  const messageNoun = $derived(operations.at(-1)!.messageNoun ?? 'message');

  let lastTyped: string | null = null;

  function pick(name: string, levels: (string | number)[]): void {
    lastTyped = null;
    navigate('bench', withField(form, name, levels.join(',')));
  }

  /** An engine that was just loaded joins the plan, with a cipher of its own if it has none of these. */
  function withEngine(id: string, isLoaded: boolean): void {
    const others = levelsIn(form.fields.impl).filter((one) => one !== id);
    const impl = (isLoaded && !others.includes('all') ? [...others, id] : others).join(',');
    const rows = device.catalog.rows.filter(({ implementation }) => implementation === id);
    const fits = rows.some(
      (row) => ciphers.some(({ id }) => id === row.cipher) && keyBits.includes(row.keyBits),
    );
    const own = rows[0] && !fits && { cipher: rows[0].cipher, key: String(rows[0].keyBits) };
    navigate('bench', { ...withField(form, 'impl', impl || 'all'), ...own });
  }

  /** One step for Back each field, not each keystroke. */
  function type(name: string, text: string): void {
    navigate('bench', withField(form, name, text), { replace: lastTyped === name });
    lastTyped = name;
  }

  function savePlan(): void {
    download('cipherbench-plan.json', planToJson(form.plan!, form.repeats), 'application/json');
  }

  function readings(name: string): string[] {
    const isSize = OFFERED_FACTORS.some(
      ({ option, levels }) => option.name === name && levels === 'bytes',
    );
    const text = form.fields[name];
    return isSize && text && !form.problems[name]
      ? parseSizes(text).map(({ reading }) => reading)
      : [];
  }

  void device.identify();
</script>

{#snippet text(name: string, label: string, hint: string, placeholder = '')}
  <TextField
    {label}
    {hint}
    {placeholder}
    value={form.fields[name] ?? ''}
    problem={form.problems[name]}
    readings={readings(name)}
    oninput={(typed) => type(name, typed)}
  />
{/snippet}

<div class="columns pickers">
  <CipherPicker selected={ciphers.map(({ id }) => id)} onchange={(ids) => pick('cipher', ids)} />
  <div class="stack">
    <ImplementationPicker
      {ciphers}
      {keyBits}
      selected={levelsIn(form.fields.impl)}
      onchange={(ids) => pick('impl', ids)}
    />
    <OwnEngines onchange={withEngine} />
    <ChipGroup
      legend="Key sizes"
      values={keyChoices}
      labelOf={(bits) => `${bits} bits`}
      bind:value={() => keyBits, (levels) => pick('key', levels)}
    />
    {@render text(size!.option.name, `${capitalise(messageNoun)} sizes`, size!.option.hint)}
    <ChipGroup
      legend="Operations"
      values={PICKABLE_DIRECTIONS}
      labelOf={(name) => (name === 'leak' ? 'Testing for timing leaks' : OPERATIONS[name].label)}
      bind:value={() => levelsIn(form.fields.direction), (levels) => pick('direction', levels)}
    />
  </div>
</div>
<div class="stack pickers">
  {#each factors as { option: { name, label, hint }, levels } (name)}
    {#if typeof levels === 'object'}
      <ChipGroup
        legend="{label}: {hint.toLowerCase().slice(0, -1)}"
        values={Object.keys(levels)}
        labelOf={(level) => levels[level]!.label}
        noteOf={(level) => levels[level]!.note}
        bind:value={() => levelsIn(form.fields[name]), (picked) => pick(name, picked)}
      />
    {/if}
  {/each}
  <div class="columns" style:--column="11rem">
    {#each factors as { option: { name, label, hint }, levels } (name)}
      {#if typeof levels === 'string'}{@render text(name, label, hint)}{/if}
    {/each}
    {@render text('rounds', 'Rounds', 'More rounds resolve smaller differences.', 'automatic')}
    {@render text(
      'precision',
      'Precision',
      'Keeps measuring until each pair is clear, or would show a difference of this size, such as 2%.',
      'none',
    )}
    {@render text(
      'time-limit',
      'Time limit',
      'For reaching that precision, such as 30 s or 2 min.',
      formatDuration(USUAL_PRECISION.limitSeconds),
    )}
    {@render text('seed', 'Seed', 'Fixes the random order, to repeat a run.', 'random')}
    {@render text('repeat', 'Runs', 'Repeats the whole plan, to show how far runs differ.', '1')}
    <TextField
      label="Machine’s name"
      hint="Tells this machine’s runs from others’, such as “lab laptop”."
      placeholder={device.environment?.device}
      value={machine.value.name}
      oninput={(name) => machine.update({ name })}
    />
  </div>
  <div class="row">
    <button disabled={!form.plan} onclick={savePlan}>Save this plan</button>
    <p class="small muted">
      Open the file on another machine, or give it to <code>cipherbench run --plan</code>.
    </p>
  </div>
</div>

<style>
  .pickers {
    padding: var(--inset);
    border-top: 1px solid var(--rule);
  }

  .pickers,
  .pickers > .stack {
    gap: var(--space-5) var(--space-6);
  }
</style>
