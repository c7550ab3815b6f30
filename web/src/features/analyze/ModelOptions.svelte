<script lang="ts">
  import type { Choices } from '#core/import/analysis-file.ts';
  import { EQUIVALENCE_PERCENT } from '#core/inference/comparison.ts';
  import Term from '#ui/components/Term.svelte';
  import type { Examination } from './examine.ts';
  import { oneOf, type ChangeChoices } from './settings.ts';

  interface Props {
    examination: Examination;
    choices: Choices;
    onchange: ChangeChoices;
    /** Whether any of the data is a table, whose numbers and labels can be read in several ways. */
    isText: boolean;
  }

  const { examination, choices, onchange, isText }: Props = $props();
  const { factors, comparable, isTimings, result } = $derived(examination);
  const factorCount = $derived(factors.length);
  const compared = $derived('compared' in result ? result.compared : undefined);

  type Options = [value: string, label: string][];

  /** Each control's label, its help, and the choices that a value of it stands for. */
  const CONTROLS = {
    Response: [
      'Throughput is bytes of message a second, so timings with no message are left out.',
      (value) => ({ response: value || undefined }),
    ],
    Interactions: [
      'Whether the effect of one factor may change with another. What is left out counts as noise.',
      (value) => ({ depth: Number(value) || undefined }),
    ],
    'Sums of squares': [
      'Type II adjusts a term for all that do not contain it, and Type III for all others. They differ only where combinations of levels have unequal numbers of rows.',
      (value) => ({ type: value === '3' ? 3 : 2 }),
    ],
    Transform: [
      'A logarithm suits times and rates, whose effects multiply. Automatic takes it for Cipherbench’s own timings only.',
      (value) => ({ transform: oneOf(value, ['none', 'log']) }),
    ],
    'Compare pairs of': [
      'Says which of this factor’s levels differ: by Tukey’s test or, for timings, as a Run’s verdicts do.',
      (value) => ({ tukey: value || undefined, by: undefined }),
    ],
    'Within each': [
      'Compares the pairs again within each level of another factor. Automatic takes the factor that it interacts with most, if any.',
      (value) => ({ by: value || undefined }),
    ],
    Equivalence: [
      'Two levels are called equivalent when their whole interval lies within this margin.',
      (value) => ({ marginPercent: Number(value) }),
    ],
    'Decimal mark': [
      'Set it where a number such as 1,234 could be read either way.',
      (value) => ({ decimal: oneOf(value, ['point', 'comma']) }),
    ],
    'Letter case': [
      'Unless it matters, labels that differ only in case or spacing are merged.',
      (value) => ({ keepCase: value === 'keep' }),
    ],
  } satisfies Record<string, [help: string, choose: (value: string) => Choices]>;

  const named = (names: string[]): Options => names.map((name) => [name, name]);
  const depths = $derived(
    Array.from({ length: Math.max(0, factorCount - 1) }, (_, i): Options[0] => [
      `${i + 1}`,
      i === 0 ? 'None' : `Up to ${i + 1} factors`,
    ]),
  );
  const depth = $derived((choices.depth ?? Infinity) < factorCount ? `${choices.depth}` : '');
  const margin = $derived(choices.marginPercent ?? EQUIVALENCE_PERCENT);
  const margins = $derived([...new Set([1, 2, 5, 10, 20, margin])]);
</script>

{#snippet choice(label: keyof typeof CONTROLS, value: string | undefined, options: Options)}
  {const [help, choose] = $derived(CONTROLS[label])}
  <div class="field compact">
    <span><Term {help}>{label}</Term></span>
    <select
      aria-label={label}
      value={value ?? ''}
      onchange={({ currentTarget }) => onchange(choose(currentTarget.value))}
    >
      {#each options as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </div>
{/snippet}

<div class="columns tiles" style:--column="9.5rem">
  {#if isTimings}
    {@render choice('Response', oneOf(choices.response ?? null, ['throughput']), [
      ['', 'As chosen above'],
      ['throughput', 'Throughput'],
    ])}
  {/if}
  {#if factorCount > 1}
    {@render choice('Interactions', depth, [['', 'All'], ...depths])}
    {@render choice('Sums of squares', `${choices.type}`, [
      ['2', 'Type II'],
      ['3', 'Type III'],
    ])}
  {/if}
  {@render choice('Transform', choices.transform, [
    ['', 'Automatic'],
    ['none', 'None'],
    ['log', 'Logarithm'],
  ])}
  {#if factorCount > 1 || isTimings}
    {@render choice('Compare pairs of', choices.tukey, [['', 'No factor'], ...named(comparable)])}
  {/if}
  {#if choices.tukey && factorCount > 1}
    {const others = $derived(factors.filter((name) => name !== choices.tukey))}
    {@render choice('Within each', choices.by, [['', 'Automatic'], ...named(others)])}
  {/if}
  {#if compared}
    {const options = $derived(margins.map((percent): Options[0] => [`${percent}`, `±${percent}%`]))}
    {@render choice('Equivalence', `${margin}`, options)}
  {/if}
  {#if isText}
    {@render choice('Decimal mark', choices.decimal, [
      ['', 'Automatic'],
      ['point', 'Point: 1,234.5'],
      ['comma', 'Comma: 1.234,5'],
    ])}
    {@render choice('Letter case', choices.keepCase ? 'keep' : '', [
      ['', 'Ignored'],
      ['keep', 'Matters'],
    ])}
  {/if}
</div>

<style>
  .tiles {
    align-items: end;
    gap: var(--space-3) var(--space-2);
  }
</style>
