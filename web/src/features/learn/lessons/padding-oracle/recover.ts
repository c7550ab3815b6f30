/** Vaudenay's padding-oracle attack (2002). It sees the packet and the answers, and nothing else. */
import { concatBytes } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { BLOCK_BYTES, blocksOf, withBitFlipped } from '../../bytes.ts';

type Oracle = (packet: Bytes) => boolean;

/** The search for one byte. */
export interface ByteSearch {
  /** Its place in the padded message. */
  index: number;
  /** The last block tried in front of the target. */
  forged: Bytes;
  /** The padding that the forged block aims at. */
  padding: number;
  /** The real byte that the forged one replaced. */
  original: number;
  /** Null if all 256 values were refused, which ends the attack. */
  value: number | null;
}

const LAST = BLOCK_BYTES - 1;

/** Leaves the value that worked in `forged`. */
function findValidPadding(oracle: Oracle, forged: Bytes, target: Bytes, at: number): boolean {
  for (let guess = 0; guess < 256; guess++) {
    forged[at] = guess;
    if (!oracle(concatBytes(forged, target))) continue;
    // The block may end in 02 02 by luck. Only 01 survives a change to the byte before it.
    if (at < LAST || oracle(concatBytes(withBitFlipped(forged, LAST - 1, 0), target))) return true;
  }
  return false;
}

export function* recover(intercepted: Bytes, oracle: Oracle): Generator<ByteSearch, void> {
  const blocks = blocksOf(intercepted);
  for (const [block, target] of blocks.slice(1).entries()) {
    const before = blocks[block]!;
    const plaintext = new Uint8Array(BLOCK_BYTES);
    for (let at = LAST; at >= 0; at--) {
      const padding = BLOCK_BYTES - at;
      const forged = before.map((byte, i) => (i > at ? byte ^ plaintext[i]! ^ padding : byte));
      const found = findValidPadding(oracle, forged, target, at);
      const original = before[at]!;
      plaintext[at] = forged[at]! ^ padding ^ original;
      const value = found ? plaintext[at]! : null;
      yield { index: block * BLOCK_BYTES + at, forged, padding, original, value };
      if (!found) return;
    }
  }
}

/** The padded message so far, with null where a byte is still unknown. */
export function knownBytes(searches: ByteSearch[], length: number): (number | null)[] {
  const known = new Array<number | null>(length).fill(null);
  for (const { index, value } of searches) known[index] = value;
  return known;
}

/** The message without its padding, once every byte is known. */
export function messageFrom(known: (number | null)[]): Bytes | null {
  return known.includes(null) ? null : Uint8Array.from(known as number[]).slice(0, -known.at(-1)!);
}
