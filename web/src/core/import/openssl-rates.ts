/** The rates that `openssl speed` prints: which cipher each is of, and which can be compared. */
import * as v from 'valibot';
import { distinct, groupBy } from '#core/collections.ts';
import { countOf, listOf } from '#core/format/text.ts';

const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));

export const opensslRateSchema = v.object({
  /** As printed. */
  algorithm: v.string(),
  /** Null with -mr, which does not print it. */
  version: v.nullable(v.string()),
  /** Known only where the command line was pasted too: -decrypt leaves no mark in the output. */
  direction: v.nullable(v.picklist(['encrypt', 'decrypt'])),
  processes: positive,
  line: positive,
  messageBytes: positive,
  /** With several processes, their sum. */
  bytesPerSecond: positive,
  /** OpenSSL reported that the operation failed, and timed it all the same. */
  failed: v.optional(v.boolean()),
});
export type OpensslRate = v.InferOutput<typeof opensslRateSchema>;

export interface OpensslOutput {
  rates: OpensslRate[];
  notes: string[];
}

interface CipherAndKey {
  cipher: string;
  keyBits: number;
}

const AES = /^(?:id-)?aes-?(128|192|256)(?:-(gcm-siv|gcm|siv|ccm|ocb|ecb|cbc|cfb8|cfb|ofb|ctr))?$/;

/** The ciphers besides AES, with the key sizes that `openssl speed` uses. */
const OTHERS: [RegExp, CipherAndKey][] = [
  [/^chacha20-poly1305$/, { cipher: 'chacha20-poly1305', keyBits: 256 }],
  [/^(des-ede3(-cbc)?|des3)$/, { cipher: '3des-cbc', keyBits: 168 }],
  [/^des-ede3-ecb$/, { cipher: '3des-ecb', keyBits: 168 }],
  [/^(blowfish|bf)(-cbc)?$/, { cipher: 'blowfish-cbc', keyBits: 128 }],
  [/^bf-ecb$/, { cipher: 'blowfish-ecb', keyBits: 128 }],
  [/^rc4$/, { cipher: 'rc4', keyBits: 128 }],
  [/^ghash$/, { cipher: 'ghash', keyBits: 128 }],
];

/** Which of our ciphers an algorithm is. Null for what is not in the catalog, such as digests. */
export function cipherOfOpenssl({
  algorithm,
  version,
}: Pick<OpensslRate, 'algorithm' | 'version'>): CipherAndKey | null {
  // Before 3.0 the built-in CBC test printed "des ede3", and this spelling was -evp's ECB.
  const isOldEcb = algorithm === 'des-ede3' && version !== null && /^[01L]/.test(version);
  const name = isOldEcb ? 'des-ede3-ecb' : algorithm.toLowerCase().replaceAll(' ', '-');
  const aes = AES.exec(name);
  if (aes) return { cipher: `aes-${aes[2] ?? 'cbc'}`, keyBits: Number(aes[1]) };
  return OTHERS.find(([pattern]) => pattern.test(name))?.[1] ?? null;
}

/** Leaves out each row that an earlier one repeats digit for digit, and failed rates beside sound ones. */
export function distinctOutputs<T extends OpensslOutput>(outputs: T[]): T[] {
  const seen = new Set<string>();
  const hasSoundRates = outputs.some(({ rates }) => rates.some(({ failed }) => !failed));
  return outputs.map((output) => {
    const rows = [...groupBy(output.rates, ({ line }) => line).values()];
    const fresh = rows.filter((row) => {
      const key = row.map((one) => [one.algorithm, one.messageBytes, one.bytesPerSecond]).join();
      return !seen.has(key) && seen.add(key);
    });
    const rates = fresh.flat().filter(({ failed }) => !(failed && hasSoundRates));
    const notes = [
      fresh.length < rows.length &&
        `Left out ${countOf(rows.length - fresh.length, 'row')} that repeated an earlier row digit for digit.`,
      rates.length < fresh.flat().length && 'Left out the rates of the operation that failed.',
    ].filter((note) => note !== false);
    return { ...output, rates, notes: [...output.notes, ...notes] };
  });
}

/** In 3.0 to 3.4, the first patch release whose `speed` gives each message a nonce and a tag. */
const FIRST_PATCH_WITH_TAGS = [16, 8, 4, 3, 1];

export const AEAD_TIMING_CAUTION =
  'Since OpenSSL 3.0.16 and 3.4.1, openssl speed sets a nonce and computes a tag for each message ' +
  'in GCM, CCM, OCB and SIV. It did not before, and it does not for ChaCha20-Poly1305. Those rates ' +
  'are therefore not alike across versions or within one, least of all for short messages.';

function paysForEachMessage({ algorithm, version }: OpensslRate): boolean | 'unknown' {
  if (!/gcm|ccm|ocb|siv/i.test(algorithm)) return false;
  if (version === null) return 'unknown';
  const [major = 0, minor = 0, patch = 0] =
    /^\d+\.\d+\.\d+/.exec(version)?.[0].split('.').map(Number) ?? [];
  return major > 3 || (major === 3 && patch >= (FIRST_PATCH_WITH_TAGS[minor] ?? 0));
}

/** Whether some of the AEADs' rates include, or may include, work that others leave out. */
export function areTimedUnalike(rates: OpensslRate[]): boolean {
  const aeads = rates.filter(({ algorithm }) => /gcm|ccm|ocb|siv|poly1305/i.test(algorithm));
  return distinct(aeads.map(paysForEachMessage)).length > 1;
}

/** What a reader must know before comparing these rates with each other. */
export function cautionsOnRates(rates: OpensslRate[]): string[] {
  const undirected = rates.filter(({ direction }) => direction === null);
  const alike = groupBy(undirected, (one) =>
    [one.algorithm, one.messageBytes, one.version, one.processes].join(),
  );
  const repeated = distinct([...alike.values()].flatMap(([, second]) => second?.algorithm ?? []));
  return [
    areTimedUnalike(rates) && AEAD_TIMING_CAUTION,
    repeated.length > 0 &&
      `Measured more than once: ${listOf(repeated)}. These count as independent repeats, but -decrypt ` +
        'leaves no mark in the output; include the command lines to tell directions apart.',
  ].filter((caution) => caution !== false);
}
