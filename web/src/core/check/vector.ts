/** Test vectors: reading a file of them, and finding the cipher that each one is for. */

import { hex } from '@scure/base';
import * as v from 'valibot';
import type { CipherFacts } from '../catalog/catalog.ts';
import type { Bytes } from '../catalog/engine.ts';
import { InputError } from '../input-error.ts';

const bytes = v.pipe(
  v.string('must be hexadecimal text'),
  // As standards and OpenSSL print it: in groups, with colons, or after 0x.
  v.transform((text) => text.replace(/\b0x|[\s:]/gi, '')),
  v.regex(/^[0-9a-f]*$/i, 'must be hexadecimal text'),
  v.check((digits) => digits.length % 2 === 0, 'has an odd number of digits'),
  v.transform((digits) => hex.decode(digits) as Bytes),
);

const VECTOR = v.object(
  {
    algorithm: v.string('must be text'),
    source: v.nullish(v.string('must be text'), ''),
    key: bytes,
    nonce: v.nullish(bytes, ''),
    // SIV takes a list of strings.
    aad: v.nullish(
      v.lazy((aad) => (Array.isArray(aad) ? v.array(bytes) : bytes)),
      '',
    ),
    plaintext: bytes,
    /** As long as the plaintext: no padding and no tag. Empty for a hash. */
    ciphertext: bytes,
    tag: v.nullish(bytes, ''),
  },
  'is missing',
);

export type Vector = v.InferOutput<typeof VECTOR>;

/** What NIST's and Wycheproof's files call the same fields. */
const OTHER_NAMES = new Map([
  ['iv', 'nonce'],
  ['ad', 'aad'],
  ['pt', 'plaintext'],
  ['msg', 'plaintext'],
  ['ct', 'ciphertext'],
]);

/** An optional field under another name would otherwise be taken as empty. */
function withOwnNames(entry: unknown): unknown {
  if (typeof entry !== 'object' || !entry) return entry;
  const ownName = (name: string): string => OTHER_NAMES.get(name) ?? name;
  return Object.fromEntries(
    Object.entries(entry).map(([name, value]) => [ownName(name.trim().toLowerCase()), value]),
  );
}

export function parseVectors(json: unknown): Vector[] {
  if (!Array.isArray(json) || json.length === 0) {
    throw new InputError('A file of test vectors must be a JSON array with at least one vector.');
  }
  return json.map((entry, index) => {
    const result = v.safeParse(VECTOR, withOwnNames(entry));
    if (result.success) return result.output;
    const [issue] = result.issues;
    const field = v.getDotPath(issue);
    const fault = field ? `: "${field}" ${issue.message}` : ' is not an object';
    throw new InputError(`Vector ${index + 1}${fault}.`);
  });
}

interface VectorTarget {
  cipher: CipherFacts;
  key: CipherFacts['keys'][number];
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[\s_/-]/g, '');
}

/** A vector may give the cipher's id, and leave the key size to its key. */
export function targetOf(vector: Vector, ciphers: CipherFacts[]): VectorTarget | undefined {
  const name = bare(vector.algorithm);
  const named = ciphers
    .flatMap((cipher) => cipher.keys.map((key) => ({ cipher, key })))
    .filter(({ cipher, key }) => [key.vectorName, cipher.id].map(bare).includes(name));
  return named.find(({ key }) => key.bytes === vector.key.length) ?? named[0];
}

/** Why no correct implementation could produce this vector, or null. */
export function contradictionIn(vector: Vector, { cipher, key }: VectorTarget): string | null {
  const { nonce, aad, plaintext, ciphertext, tag } = vector;
  const textBytes = cipher.kind === 'hash' ? 0 : plaintext.length;
  if (!cipher.variableKey && vector.key.length !== key.bytes) {
    return `its key is ${vector.key.length} bytes, not ${key.bytes}`;
  }
  if (ciphertext.length !== textBytes) {
    return `its ciphertext is ${ciphertext.length} bytes, not ${textBytes}`;
  }
  if (cipher.paddingBlockBytes && plaintext.length % cipher.paddingBlockBytes) {
    return 'its plaintext is not a whole number of blocks';
  }
  if (cipher.kind !== 'aead' && nonce.length !== cipher.nonceBytes) {
    return `its nonce is ${nonce.length} bytes, not ${cipher.nonceBytes}`;
  }
  if ((nonce[0] ?? 0) >> (8 - cipher.unusedNonceBits)) return 'its nonce sets an unused bit';
  if (!cipher.acceptsAad && aad.length) return `${cipher.name} takes no associated data`;
  if (!cipher.tagBytes && tag.length) return `${cipher.name} has no tag`;
  if (cipher.tagBytes && !tag.length) return 'its tag is missing';
  return null;
}
