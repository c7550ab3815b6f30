<script lang="ts">
  import { ToyService } from '../../../../lessons/padding-oracle/service.ts';
  import { typedBytes } from '../../../../lessons/typed-bytes.ts';
  import type { ViewProps } from '../frame/load-lesson.ts';
  import BytesField from '../parts/BytesField.svelte';
  import { draw, kept, typed } from '../work.svelte.ts';
  import OneByte from './OneByte.svelte';
  import Recovery from './Recovery.svelte';

  const { step, ciphers }: ViewProps = $props();

  const MAX_BYTES = 48;
  const LEADS: Record<string, string> = {
    'one-byte':
      'A toy service in this page decrypts any CBC packet and says only whether the padding was valid. Such a service is called an oracle. CBC XORs the IV into the first decrypted block, so whoever picks the IV changes that block. Send it the first ciphertext block, behind an IV whose last byte you choose. Find a value that it accepts.',
    recover:
      'One byte leads to the next. The attack sets the bytes that it knows to a longer padding, and searches the byte before them. It sees only yes or no.',
    authenticate:
      'Now the service checks an HMAC tag over the IV and ciphertext before it decrypts. Run the very same attack.',
  };

  const work = kept('padding-oracle', { secret: typed('The exam is in room 204.') });

  const secret = $derived(typedBytes(work.secret, MAX_BYTES));
  const service = $derived(
    new ToyService(ciphers, draw(`service ${secret}`, 48), secret, step === 'authenticate'),
  );
</script>

{#if step in LEADS}
  <p class="prose">{LEADS[step]}</p>
  <BytesField label="The service’s secret" bind:value={work.secret} maxBytes={MAX_BYTES} />
  {#if step === 'one-byte'}
    {#key service}<OneByte {service} />{/key}
  {:else}
    {#key service}<Recovery {service} name={step} />{/key}
  {/if}
{/if}
