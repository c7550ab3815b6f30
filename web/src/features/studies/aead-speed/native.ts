/** The output of `openssl speed` as subjects. Each time that it ran a cipher is one independent repeat. */
import { groupBy } from '#core/collections.ts';
import { cipherOfOpenssl, type OpensslRate } from '#core/import/openssl-rates.ts';
import { InputError } from '#core/input-error.ts';
import { point, valueOf, type Quantity } from '../claims/quantity.ts';
import type { Subject, Variant } from '../subject.ts';
import { BUFFER, DESIGN } from './design.ts';

export const OPENSSL_NEEDS =
  'The command needs OpenSSL 1.1.1 or later. The openssl that comes with a Mac is LibreSSL, which ' +
  'lacks -seconds and -bytes, so install OpenSSL there first.';

export const OPENSSL_COMMAND = `for run in 1 2 3 4 5; do
  for name in aes-128-gcm aes-128-ccm \\
      aes-128-ocb chacha20-poly1305; do
    openssl speed -seconds 1 \\
      -bytes ${BUFFER.bytes} -evp $name
  done
done`;

function variantOf(rate: OpensslRate): Variant | undefined {
  if (rate.messageBytes !== BUFFER.bytes || rate.direction === 'decrypt' || rate.failed)
    return undefined;
  const id = cipherOfOpenssl(rate);
  return DESIGN.variants.find((v) => v.cipher === id?.cipher && v.keyBits === id.keyBits);
}

function subjectOf(name: string, rates: OpensslRate[]): Subject {
  const byVariant = groupBy(rates, variantOf);
  const repeated = [...byVariant.values()].every(({ length }) => length > 1);
  function time(variant: Variant): Quantity {
    const times = (byVariant.get(variant) ?? []).map(
      (r) => (BUFFER.bytes * 1e9) / r.bytesPerSecond,
    );
    const quantity = { name: variant.label, values: new Map(times.entries()), isPoint: false };
    return repeated || times.length === 0 ? quantity : point(variant.label, valueOf(quantity));
  }
  const label = repeated ? name : `${name} (not repeated, so no interval)`;
  return { label, identity: 'openssl', os: null, run: null, divisor: 1, time };
}

function nameOf({ version, processes }: OpensslRate): string {
  const product = version?.startsWith('LibreSSL') ? version : `OpenSSL ${version ?? ''}`.trim();
  return processes > 1 ? `${product}, ${processes} processes` : product;
}

export function nativeSubjects(rates: OpensslRate[]): Subject[] {
  const usable = rates.filter(variantOf);
  if (usable.length === 0 && rates.length > 0) {
    throw new InputError(
      'This output of openssl speed has no rate for encrypting 8,192 bytes with AES-128-GCM, ' +
        'ChaCha20-Poly1305, AES-128-CCM or AES-128-OCB, or only the rate of an operation that failed.',
    );
  }
  return [...groupBy(usable, nameOf)].map(([name, own]) => subjectOf(name, own));
}
