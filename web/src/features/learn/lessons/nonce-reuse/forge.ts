/** Joux's attack on GCM with a repeated nonce (2006). Nothing here sees a key. */
import type { Bytes } from '#core/catalog/engine.ts';
import { InputError } from '#core/input-error.ts';
import { BLOCK_BYTES, NO_BYTES, xor } from '../../bytes.ts';
import { blockOf, elementOf } from '../gcm/field.ts';
import { hashedBlocks, traceGhash } from '../gcm/trace.ts';
import { add, findRoots, type Polynomial } from './roots.ts';

export interface Sealed {
  ciphertext: Bytes;
  tag: Bytes;
}

export function partsOf(sealed: Bytes, tagFirst = false): Sealed {
  return tagFirst
    ? { tag: sealed.slice(0, BLOCK_BYTES), ciphertext: sealed.slice(BLOCK_BYTES) }
    : { ciphertext: sealed.slice(0, -BLOCK_BYTES), tag: sealed.slice(-BLOCK_BYTES) };
}

/** Tag ⊕ GHASH, with H unknown. At the real H its value is the mask. */
function maskPolynomial({ ciphertext, tag }: Sealed): Polynomial {
  const blocks = hashedBlocks(NO_BYTES, ciphertext).map(({ bytes }) => bytes);
  return [tag, ...blocks.reverse()].map(elementOf);
}

/** The masks cancel, so H is a root. Empty if the two messages are the same. */
export function hashKeyEquation(first: Sealed, second: Sealed): Polynomial {
  return add(maskPolynomial(first), maskPolynomial(second));
}

export function* hashKeyCandidates(equation: Polynomial): Generator<void, Bytes[]> {
  return (yield* findRoots(equation)).map(blockOf);
}

/** Seals `wanted` under the same nonce, given one message with its plaintext and a guess at H. */
export function forge(known: Sealed, plaintext: Bytes, hashKey: Bytes, wanted: Bytes): Sealed {
  if (wanted.length > plaintext.length) {
    throw new InputError(
      `Message 1 gave away ${plaintext.length} bytes of keystream, and this forgery needs ${wanted.length}. Shorten it, or lengthen message 1.`,
    );
  }
  const hashOf = (bytes: Bytes): Bytes => traceGhash(hashKey, NO_BYTES, bytes).hash.bytes;
  const mask = xor(known.tag, hashOf(known.ciphertext));
  const ciphertext = xor(wanted, xor(known.ciphertext, plaintext));
  return { ciphertext, tag: xor(hashOf(ciphertext), mask) };
}
