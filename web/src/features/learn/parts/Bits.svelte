<!-- A small value as a row of bits to switch on and off, with its polynomial. -->
<script lang="ts">
  import { polynomialOf, powerOfX } from '../lessons/polynomials/small-field.ts';

  interface Props {
    label: string;
    value: number;
    bits?: number;
    /** Where the value is worked out, and not the student's to set. */
    isResult?: boolean;
    showsPolynomial?: boolean;
  }

  let {
    label,
    value = $bindable(),
    bits = 4,
    isResult = false,
    showsPolynomial = true,
  }: Props = $props();

  const powers = $derived(Array.from({ length: bits }, (_, at) => bits - 1 - at));
</script>

<div class={['bits', isResult ? 'role-cipher' : 'role-plain']} role="group" aria-label={label}>
  <p class="label">{label}</p>
  <div class="row">
    <div class="cells">
      {#each powers as power (power)}
        {const bit = $derived((value >> power) & 1)}
        {#if isResult}
          <span class={['bit', { on: bit }]}>{bit}</span>
        {:else}
          <button
            class={['bit', { on: bit }]}
            aria-label="{bit}, the {powerOfX(power)} bit of {label}"
            onclick={() => (value ^= 1 << power)}
          >
            {bit}
          </button>
        {/if}
      {/each}
    </div>
    {#if showsPolynomial}<p>= {polynomialOf(value)}</p>{/if}
  </div>
</div>

<style>
  .label {
    margin-bottom: var(--space-1);
    color: var(--tone);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .cells {
    display: flex;
    gap: 2px;
  }

  .bit {
    display: grid;
    place-content: center;
    width: 2rem;
    min-height: 2.25rem;
    padding: 0;
    border-radius: 4px;
    background: var(--wash);
    color: var(--tone);
    font: 600 var(--text-md) var(--font-mono);
  }

  .on {
    background: var(--tone);
    color: var(--surface);
  }
</style>
