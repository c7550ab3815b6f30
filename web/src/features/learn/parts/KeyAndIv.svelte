<!-- Lets the student replace the key and the IV that were drawn for them, or load a standard's example. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Typed } from '../typed-bytes.ts';
  import Disclosure from '#ui/components/Disclosure.svelte';
  import BytesField from './BytesField.svelte';

  interface Props {
    ivName: 'IV' | 'Nonce';
    ivBytes: number;
    key: Typed;
    iv: Typed;
    /** Undefined goes back to the one that was drawn. */
    onchange: (change: { key?: Typed; iv?: Typed }) => void;
    children: Snippet;
  }

  const { ivName, ivBytes, key, iv, onchange, children }: Props = $props();
</script>

<Disclosure small summary="Set the key and the {ivName === 'IV' ? ivName : 'nonce'}">
  <div class="controls" style:align-items="start">
    <BytesField
      label="Key"
      bind:value={() => key, (given) => onchange({ key: given })}
      maxBytes={16}
      zeroFills
    />
    <BytesField
      label={ivName}
      bind:value={() => iv, (given) => onchange({ iv: given })}
      maxBytes={ivBytes}
      zeroFills
    />
  </div>
  {@render children()}
  <p>
    <button class="quiet" onclick={() => onchange({ key: undefined, iv: undefined })}>
      Go back to random ones
    </button>
  </p>
</Disclosure>
