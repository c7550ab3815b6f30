/** AES's S-box and key expansion (FIPS 197), keeping every intermediate value. Never timed. */
import { concatBytes } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { blocksOf, xor } from '../../bytes.ts';
import { FIELDS, multiply } from '../polynomials/small-field.ts';

export function multiplyBytes(a: number, b: number): number {
  return multiply(FIELDS[8], a, b);
}

function substitute(byte: number): number {
  // The 254th power is the inverse, and leaves 0 alone.
  let inverse = 1;
  for (let power = 0; power < 254; power++) inverse = multiplyBytes(inverse, byte);
  const rotated = (by: number): number => ((inverse << by) | (inverse >> (8 - by))) & 0xff;
  return inverse ^ rotated(1) ^ rotated(2) ^ rotated(3) ^ rotated(4) ^ 0x63;
}

export const S_BOX = Uint8Array.from({ length: 256 }, (_, byte) => substitute(byte));

interface ScheduleWord {
  bytes: Bytes;
  /** How it was made, line by line. Empty for a word of the key itself. */
  working: { label: string; bytes: Bytes }[];
}

export function roundsFor(keyBytes: number): number {
  return keyBytes / 4 + 6;
}

export function expandKey(key: Bytes): ScheduleWord[] {
  const words = blocksOf(key, 4).map((bytes): ScheduleWord => ({ bytes, working: [] }));
  const keyWords = words.length;
  let roundConstant = 1;
  for (let index = keyWords; index < 4 * (roundsFor(key.length) + 1); index++) {
    let bytes = words[index - 1]!.bytes;
    const working = [{ label: `Word ${index - 1}`, bytes }];
    const apply = (label: string, result: Bytes): void => {
      bytes = result;
      working.push({ label, bytes });
    };
    const place = index % keyWords;
    if (place === 0) apply('Rotated left', concatBytes(bytes.slice(1), bytes.slice(0, 1)));
    if (place === 0 || (keyWords === 8 && place === 4)) {
      apply(
        'Through the S-box',
        bytes.map((byte) => S_BOX[byte]!),
      );
    }
    if (place === 0) {
      apply('⊕ round constant', xor(bytes, Uint8Array.of(roundConstant, 0, 0, 0)));
      roundConstant = multiplyBytes(roundConstant, 2);
    }
    apply(`⊕ word ${index - keyWords}`, xor(bytes, words[index - keyWords]!.bytes));
    words.push({ bytes, working });
  }
  return words;
}

export function roundKeysOf(key: Bytes): Bytes[] {
  return blocksOf(concatBytes(...expandKey(key).map(({ bytes }) => bytes)));
}
