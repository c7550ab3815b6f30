/** The leak of a table lookup with 4-bit values, where every candidate for H can be tried by hand. */
import { FIELDS, multiply, NIBBLES } from '../polynomials/small-field.ts';
import { HIDDEN_INDEX_BITS } from './tables.ts';

/** The first block of each message that is watched. Together they always fix H. */
export const SMALL_BLOCKS = [0b0001, 0b0010, 0b0100];

/** The hash after one block is that block × H, and a next block of zero leaves it to pick the entry. */
export function entryRead(hashKey: number, block: number): number {
  return multiply(FIELDS[4], block, hashKey);
}

export function lineOf(entry: number): number {
  return entry >> HIDDEN_INDEX_BITS;
}

/** The values of H that would have read the same lines. */
export function keysStillPossible(hashKey: number, blocks: number[]): number[] {
  return NIBBLES.filter((guess) =>
    blocks.every((block) => lineOf(entryRead(guess, block)) === lineOf(entryRead(hashKey, block))),
  );
}
