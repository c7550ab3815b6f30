<script lang="ts">
  import { bytesToHex } from '@noble/ciphers/utils.js';
  import type { Bytes } from '#core/catalog/engine.ts';
  import { derive, traceAes, type AesOperation } from './trace.ts';
  import { hexOf } from '../../bytes.ts';
  import ByteGrid from '../../parts/ByteGrid.svelte';
  import Stepper from '../../parts/Stepper.svelte';
  import { kept, whole } from '../../work.svelte.ts';

  const { block, key, ciphertext }: { block: Bytes; key: Bytes; ciphertext: Bytes } = $props();

  const MEANINGS: Record<AesOperation, string> = {
    SubBytes:
      'replaces each byte through one fixed table, the S-box. Without it, AES would be a set of simple equations that anyone could solve for the key.',
    ShiftRows: 'rotates the rows left by 0, 1, 2 and 3 places, so that columns trade bytes.',
    MixColumns:
      'makes each byte from all four of its column. Here 2·b is b shifted left by one bit, XORed with 1b if a bit falls off, and 3·b is 2·b ⊕ b.',
    AddRoundKey: 'XORs in this round’s key. It is the only part that uses a secret.',
  };

  const work = kept('aes.rounds', { at: whole(0), selected: whole(5, 15) });

  const stages = $derived(traceAes(key, block));
  const last = $derived(stages.length - 1);
  const at = $derived(Math.min(work.at, last));
  const stage = $derived(stages[at]!);
  const { sources, value, formula } = $derived(derive(stage, work.selected));
  const isSource = (index: number): boolean => sources.includes(index);
  const place = $derived(`Round ${stage.round} of ${stages[last]!.round}`);
</script>

<div class="card stack">
  <Stepper
    label="Operation"
    {last}
    bind:at={() => at, (value) => (work.at = value)}
    text="{place}: {stage.operation}"
  />
  <div class="beside">
    <div class="columns tiles states" style:--column="min(9rem, 45%)">
      <ByteGrid
        square
        label={at === 0 ? 'Plaintext' : 'Before'}
        kind={at === 0 ? 'plain' : 'public'}
        bytes={stage.before}
        marked={isSource}
      />
      {#if stage.operation === 'AddRoundKey'}
        <ByteGrid
          square
          label="⊕ Round key {stage.round}"
          kind="secret"
          bytes={stage.roundKey}
          marked={isSource}
        />
      {/if}
      <ByteGrid
        square
        label={at === last ? '→ Ciphertext' : '→ After'}
        kind="cipher"
        bytes={stage.after}
        marked={(index) => index === work.selected}
        bind:selected={() => work.selected, (index) => (work.selected = index!)}
      />
    </div>
    <div class="stack words" role="status">
      <p><strong>{stage.operation}</strong> {MEANINGS[stage.operation]}</p>
      <p class="formula bytes">{hexOf(value)} = {formula}</p>
      <p class="small muted">
        {#if at === last}The last round has no MixColumns.{/if}
        After all the rounds, the ciphertext is <span class="bytes">{bytesToHex(ciphertext)}</span>.
      </p>
    </div>
  </div>
</div>

<style>
  .states {
    flex: 0 1 33rem;
    gap: var(--space-3) var(--space-4);
  }

  .words {
    flex: 1 1 16rem;
  }

  .formula {
    justify-self: start;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-md);
  }
</style>
