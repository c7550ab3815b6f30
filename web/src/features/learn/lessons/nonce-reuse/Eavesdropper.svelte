<script lang="ts">
  import type { Bytes } from '#core/catalog/engine.ts';
  import { textOf } from '../../bytes.ts';
  import type { Reuse } from './reuse.ts';
  import ByteGrid from '../../parts/ByteGrid.svelte';

  const { reuse, truth }: { reuse: Reuse; truth: Bytes } = $props();

  const { first, second, ciphertextXor, guess, identical } = $derived(reuse);
  const right = $derived(guess.filter((byte, at) => byte === truth[at]).length);
</script>

<div class="card stack">
  <ByteGrid label="Ciphertext 1" kind="cipher" bytes={first.ciphertext} />
  <ByteGrid label="Ciphertext 2" kind="cipher" bytes={second.ciphertext} />
  <ByteGrid
    label="Ciphertext 1 ⊕ ciphertext 2, with zeros marked"
    kind="public"
    bytes={ciphertextXor}
    marked={(at) => ciphertextXor[at] === 0}
  />
  <ByteGrid label="That ⊕ message 1" kind="plain" bytes={guess} />
  <p class="outcome" role="status">
    {#if identical}
      The ciphertexts and tags are identical, so you learn that the messages are.
    {:else if guess.length === 0}
      One message is empty, so there is nothing to XOR.
    {:else if right === guess.length}
      You read {right === truth.length ? 'message 2' : 'as far as message 1 goes'}: “{textOf(
        guess,
      )}”
    {:else}
      Noise: {right} of {guess.length} bytes match message 2. The two keystreams are unrelated.
    {/if}
  </p>
</div>
