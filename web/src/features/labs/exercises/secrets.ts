/** The secrets that stages draw. Most read as text, so that a student can see an attack work. */
import type { Bytes } from '#core/catalog/engine.ts';
import type { Trial } from '../lab.ts';
import { fromText } from '../sandbox/helpers.ts';

const WORDS = (
  'amber at bring by copper dawn dozen east ferry five garden harbour in jacket key lantern meet mill north ' +
  'of on orchard quay river send six the to tower under violet wait west yellow zinc'
).split(' ');

/** Lower-case words with spaces between, cut from anywhere to exactly this length. */
export function secretText({ below }: Pick<Trial, 'below'>, length: number): Bytes {
  const from = below(8);
  let text = '';
  while (text.length < from + length) text += `${WORDS[below(WORDS.length)]} `;
  return fromText(text.slice(from, from + length));
}

/** Between them they have every letter. None starts with the `a` or `x` that students use as filler. */
const EVERY_LETTER = 'sphinx of black quartz judge my vow'.split(' ');
const OF_LENGTH = [
  '',
  '',
  'to',
  'the',
  'mill',
  'north',
  'garden',
  'lantern',
  'riverbed',
  'lamplight',
];

/**
 * The same words in a new order, 35 bytes long or from 38 to 45. A search by likely letters then
 * costs the same for every seed, and one that leaves a letter out always fails.
 */
export function shuffledText({ below }: Pick<Trial, 'below'>, length: number): Bytes {
  const left = [...EVERY_LETTER, ...(length > 35 ? [OF_LENGTH[length - 36]!] : [])];
  const words: string[] = [];
  while (left.length > 0) words.push(...left.splice(below(left.length), 1));
  return fromText(words.join(' '));
}

/** Random blocks, with the edges that one draw in many has: zeros at either end, and a high first bit. */
export function awkwardBlocks({ bytes }: Pick<Trial, 'bytes'>): Bytes[] {
  return [
    bytes(16),
    bytes(16).fill(0, 0, 2),
    bytes(16).with(0, 0x01),
    bytes(16).fill(0, 14),
    bytes(16).fill(0xff, 0, 5),
    // Every bit is set in at least one block, whatever is drawn.
    bytes(16).fill(0xff, 5),
  ];
}

/** Every whole number from `least` to `most`. A stage tries all of them, so that no seed is kinder than another. */
export function eachFrom(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, at) => least + at);
}
