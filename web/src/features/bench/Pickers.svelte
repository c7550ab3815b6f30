<script lang="ts">
  import { LIMITS } from '#core/plan/limits.ts';
  import { levelsIn, PICKABLE_DIRECTIONS } from '#core/plan/options.ts';
  import { SCOPES, type Scope } from '#core/operations/operation.ts';
  import { parseSizes } from '#core/plan/sizes.ts';
  import { OPERATIONS } from '#core/operations/operations.ts';
  import { USUAL_PRECISION } from '#core/plan/precision.ts';
  import { formatBytes, formatDuration } from '#core/format/text.ts';
  import { planToJson } from '#core/run/plan-file.ts';
  import { download } from '#ui/export/download.ts';
  import ChipGroup from '#ui/components/ChipGroup.svelte';
  import { navigate } from '#ui/router.svelte.ts';
  import { device } from '#ui/state/device.svelte.ts';
  import CipherPicker from './CipherPicker.svelte';
  import ImplementationPicker from './ImplementationPicker.svelte';
  import { machine } from '#ui/state/machine.ts';
  import { withField, type FieldName, type PlanForm } from './plan-form.ts';
  import OwnEngines from '#ui/components/OwnEngines.svelte';
  import TextField from '#ui/components/TextField.svelte';

  const { form }: { form: PlanForm } = $props();

  const SCOPE_CHOICES: Record<Scope, { label: string; note: string }> = {
    'per-message': { label: 'Per message', note: 'One call, with the key already set up' },
    kernel: { label: 'Kernel', note: 'The cipher alone, inside WebAssembly' },
    'with-key-setup': { label: 'With key setup', note: 'A new key for each message' },
    'main-thread': { label: 'Main thread', note: 'Also shows how long the page freezes' },
    'via-worker': { label: 'Via a worker', note: 'Includes sending the data there and back' },
  };

  const ciphers = $derived(
    device.catalog.ciphers.filter(({ id }) => levelsIn(form.fields.cipher).includes(id)),
  );
  const keyBits = $derived(levelsIn(form.fields.key).map(Number));
  const offeredBits = $derived(ciphers.flatMap(({ keys }) => keys.map(({ bits }) => bits)));
  const keyChoices = $derived(
    [...new Set([...offeredBits, ...keyBits.filter(Number.isSafeInteger)])].sort((a, b) => a - b),
  );

  const streams = $derived(levelsIn(form.fields.direction).includes('stream'));

  let lastTyped: FieldName | null = null;

  function pick(name: FieldName, levels: (string | number)[]): void {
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
  function type(name: FieldName, text: string): void {
    navigate('bench', withField(form, name, text), { replace: lastTyped === name });
    lastTyped = name;
  }

  function savePlan(): void {
    download('cipherbench-plan.json', planToJson(form.plan!, form.repeats), 'application/json');
  }

  function readings(name: FieldName): string[] {
    return form.problems[name] || !form.fields[name]
      ? []
      : parseSizes(form.fields[name]).map(({ reading }) => reading);
  }
</script>

{#snippet text(name: FieldName, label: string, hint: string, placeholder = '')}
  <TextField
    {label}
    {hint}
    {placeholder}
    value={form.fields[name] ?? ''}
    problem={form.problems[name]}
    readings={['size', 'file-size', 'aad'].includes(name) ? readings(name) : []}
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
    {@render text(
      'size',
      streams ? 'Chunk sizes' : 'Message sizes',
      `From 0 to ${formatBytes(LIMITS.messageBytes)}, such as 1500, 4k, 1 MiB or 8192 bits.`,
    )}
    {#if streams}{@render text(
        'file-size',
        'File sizes',
        'Of generated data, such as 2 GB.',
        '100 MB',
      )}{/if}
    <ChipGroup
      legend="Operations"
      values={PICKABLE_DIRECTIONS}
      labelOf={(name) => (name === 'leak' ? 'Testing for timing leaks' : OPERATIONS[name].label)}
      bind:value={() => levelsIn(form.fields.direction), (levels) => pick('direction', levels)}
    />
  </div>
</div>
<div class="stack pickers">
  <ChipGroup
    legend="Scopes: what each timing includes"
    values={SCOPES}
    labelOf={(scope) => SCOPE_CHOICES[scope].label}
    noteOf={(scope) => SCOPE_CHOICES[scope].note}
    bind:value={() => levelsIn(form.fields.scope), (levels) => pick('scope', levels)}
  />
  <div class="columns" style:--column="11rem">
    {@render text(
      'aad',
      'Associated data',
      'Sizes of a header that is authenticated, not encrypted.',
    )}
    {@render text(
      'in-flight',
      'Calls in flight',
      'Web Crypto calls awaited at once, such as 1, 8.',
    )}
    {@render text('workers', 'Workers', 'Threads that work at once, such as 1, 2, 4.')}
    {@render text('rounds', 'Rounds', 'More rounds resolve smaller differences.', 'automatic')}
    {@render text(
      'precision',
      'Precision',
      'Keeps measuring until each pair has a verdict or is known this precisely, such as 2%.',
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
