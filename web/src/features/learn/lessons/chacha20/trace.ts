/** ChaCha20's block function (RFC 8439), round by round, forwards and backwards. */
import { concatBytes, createView } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { blocksOf, textBytes } from '../../bytes.ts';

export const ROUNDS = 20;
export const KEY_BYTES = 32;
export const NONCE_BYTES = 12;

type Words = number[];

/** A quarter round has four lines. Each adds one word to a second, XORs that into a third, and rotates it. */
const LINES = [
  { sum: 0, addend: 1, target: 3, by: 16 },
  { sum: 2, addend: 3, target: 1, by: 12 },
  { sum: 0, addend: 1, target: 3, by: 8 },
  { sum: 2, addend: 3, target: 1, by: 7 },
];

function rotatedLeft(word: number, by: number): number {
  return ((word << by) | (word >>> (32 - by))) >>> 0;
}

interface QuarterStep {
  text: string;
  /** Which of a, b, c and d it changed, and all four after it. */
  changed: number;
  words: Words;
}

export function traceQuarterRound(start: Words): QuarterStep[] {
  let words = start;
  const step = (text: string, changed: number, value: number): QuarterStep => {
    words = words.with(changed, value >>> 0);
    return { text, changed, words };
  };
  return LINES.flatMap(({ sum, addend, target, by }) => {
    const [s, a, t] = [sum, addend, target].map((at) => 'abcd'[at]);
    return [
      step(`Add ${a} to ${s}`, sum, words[sum]! + words[addend]!),
      step(`XOR ${s} into ${t}`, target, words[target]! ^ words[sum]!),
      step(`Rotate ${t} left by ${by} bits`, target, rotatedLeft(words[target]!, by)),
    ];
  });
}

function undoQuarterRound(end: Words): Words {
  const words = [...end];
  for (const { sum, addend, target, by } of LINES.toReversed()) {
    words[target] = (rotatedLeft(words[target]!, 32 - by) ^ words[sum]!) >>> 0;
    words[sum] = (words[sum]! - words[addend]!) >>> 0;
  }
  return words;
}

/** The places of the words of each quarter round: columns in odd rounds, diagonals in even ones. */
function quartersOf(round: number): number[][] {
  const slant = round % 2 === 0 ? 1 : 0;
  return [0, 1, 2, 3].map((column) =>
    [0, 1, 2, 3].map((row) => 4 * row + ((column + slant * row) % 4)),
  );
}

function overQuarters(state: Words, round: number, change: (words: Words) => Words): Words {
  const next = [...state];
  for (const places of quartersOf(round)) {
    change(places.map((at) => state[at]!)).forEach((word, row) => (next[places[row]!] = word));
  }
  return next;
}

export function wordsOf(bytes: Bytes, littleEndian = true): Words {
  return blocksOf(bytes, 4).map((word) => createView(word).getUint32(0, littleEndian));
}

export function bytesOf(words: Words, littleEndian = true): Bytes {
  const bytes = new Uint8Array(4 * words.length);
  words.forEach((word, at) => createView(bytes).setUint32(4 * at, word, littleEndian));
  return bytes;
}

interface BlockTrace {
  /** Before the first round, and after each. */
  states: Words[];
  keystream: Bytes;
}

export function traceBlock(key: Bytes, counter: number, nonce: Bytes): BlockTrace {
  const start = wordsOf(concatBytes(textBytes('expand 32-byte k'), key, bytesOf([counter]), nonce));
  const states = [start];
  for (let round = 1; round <= ROUNDS; round++) {
    states.push(
      overQuarters(states.at(-1)!, round, (words) => traceQuarterRound(words).at(-1)!.words),
    );
  }
  return {
    states,
    keystream: bytesOf(states.at(-1)!.map((word, at) => (word + start[at]!) >>> 0)),
  };
}

/** What stands in the key's place once every round of this block is undone. */
export function keyByUndoing(block: Bytes): Bytes {
  let state = wordsOf(block);
  for (let round = ROUNDS; round > 0; round--) state = overQuarters(state, round, undoQuarterRound);
  return bytesOf(state.slice(4, 12));
}
