<script lang="ts">
  import { listOf, formatBytes } from '#core/format/text.ts';
  import type { CipherFacts } from '#core/catalog/catalog.ts';

  const { cipher }: { cipher: CipherFacts } = $props();

  const sizeOrNone = (bytes: number): string => (bytes > 0 ? formatBytes(bytes) : 'none');

  const facts = $derived.by(() => {
    const { keys, longMessage, tagBytes, paddingBlockBytes, parallel, kind } = cipher;
    const shorterNonce = longMessage
      ? `; ${formatBytes(longMessage.nonceBytes)} from ${formatBytes(longMessage.fromBytes)} up`
      : '';
    const growth =
      paddingBlockBytes > 0 ? `1 to ${paddingBlockBytes} B of padding` : sizeOrNone(tagBytes);
    const directions = [parallel.encrypt && 'encryption', parallel.decrypt && 'decryption'];
    return Object.entries({
      Standard: cipher.standard + (cipher.nistApproved ? ' (NIST-approved)' : ''),
      Key: listOf(keys.map(({ bits, bytes }) => `${bits} bits (${formatBytes(bytes)})`)),
      Nonce: sizeOrNone(cipher.nonceBytes) + shorterNonce,
      Tag: sizeOrNone(tagBytes),
      ...(kind !== 'hash' && {
        Expansion: growth,
        Authenticates: kind === 'aead' ? 'yes' : 'no',
        Parallel: listOf(directions.filter((direction) => direction !== false)) || 'no',
      }),
      'Nonce reuse': cipher.nonceReuse,
    });
  });
</script>

<div>
  <p>{cipher.advice}</p>
  <dl class="terms">
    {#each facts as [name, value] (name)}
      <dt class="muted">{name}</dt>
      <dd>{value}</dd>
    {/each}
  </dl>
</div>

<style>
  div {
    margin: 0 var(--space-3) var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  dl {
    margin-top: var(--space-2);
  }
</style>
