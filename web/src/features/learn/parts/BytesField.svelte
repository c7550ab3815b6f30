<!-- Takes text or hexadecimal, and says which it has read and how many of the bytes fit. -->
<script lang="ts">
  import { countOf } from '#core/format/text.ts';
  import { readTyped, typedBytes, type Typed } from '../typed-bytes.ts';
  import TextField from '#ui/components/TextField.svelte';

  interface Props {
    label: string;
    value: Typed;
    maxBytes: number;
    /** For a block or a key, which must have exactly `maxBytes`. */
    zeroFills?: boolean;
  }

  let { label, value = $bindable(), maxBytes, zeroFills = false }: Props = $props();

  const { bytes, isHex, isAmbiguous, hasOddDigit } = $derived(readTyped(value, maxBytes));
  const reading = $derived(`${isHex ? 'Hexadecimal' : 'Text'}: ${countOf(bytes.length, 'byte')}`);
  const problem = $derived.by(() => {
    if (bytes.length > maxBytes)
      return `${reading} is too long: only the first ${typedBytes(value, maxBytes).length} are used.`;
    return hasOddDigit
      ? `${reading}. A byte has two digits, so the last digit is left out.`
      : undefined;
  });

  /** The student's choice lasts while they edit. Text that is pasted over it is judged afresh. */
  function oninput(text: string): void {
    const isEdit = Math.abs(text.length - value.text.length) === 1;
    value = { text, isHex: isEdit ? value.isHex : undefined };
  }
</script>

<div>
  <TextField
    {label}
    value={value.text}
    hint="{reading} of {maxBytes}{zeroFills && bytes.length < maxBytes
      ? '; zeros fill the rest'
      : ''}"
    {problem}
    {oninput}
  />
  {#if isAmbiguous}
    <button class="quiet" onclick={() => (value = { ...value, isHex: !isHex })}>
      Read it as {isHex ? 'text' : 'hexadecimal'}
    </button>
  {/if}
</div>

<style>
  div {
    flex: 1 1 15rem;
    max-width: 44rem;
  }

  div :global(input) {
    font-family: var(--font-mono);
  }

  button {
    min-height: 1.5rem;
    margin-left: calc(-1 * var(--space-2));
    font-size: var(--text-xs);
  }
</style>
