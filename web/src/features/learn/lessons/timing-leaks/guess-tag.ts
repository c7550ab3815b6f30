/** A model of a server that compares tags, in which comparing one byte takes one tick, and the attack on it. */
import { equalBytes } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { Random } from '#core/random.ts';
import { normalQuantile } from '#core/stats/distributions.ts';

export const TAG_BYTES = 8;
/** What every answer takes, besides the comparison. */
export const FIXED_TICKS = 20;
export const COMPARISONS = ['Stop at the first wrong byte', 'Compare every byte'] as const;

export interface Server {
  tag: Bytes;
  comparison: (typeof COMPARISONS)[number];
  /** The standard deviation of one timing. */
  noiseTicks: number;
}

interface ByteGuess {
  /** The mean time for each of the 256 values. */
  meanTicks: number[];
  value: number;
}

function ticksFor({ tag, comparison }: Server, guess: Bytes): number {
  const firstWrong = guess.findIndex((byte, at) => byte !== tag[at]);
  return comparison === 'Compare every byte' || firstWrong < 0 ? TAG_BYTES : firstWrong + 1;
}

/** The attacker keeps the slowest value of each byte, unless the server accepts one outright. */
export function guessTag(server: Server, timingsEach: number, seed: number): ByteGuess[] {
  const random = new Random(seed);
  // The mean of many timings is drawn in one go, with the spread that such a mean has.
  const spread = server.noiseTicks / Math.sqrt(timingsEach);
  const guess = new Uint8Array(TAG_BYTES);
  return Array.from(guess, (_, at) => {
    const tries = Array.from({ length: 256 }, (_, value) => guess.with(at, value));
    const meanTicks = tries.map(
      (one) => FIXED_TICKS + ticksFor(server, one) + spread * normalQuantile(random.fraction()),
    );
    const accepted = tries.findIndex((one) => equalBytes(one, server.tag));
    guess[at] = accepted < 0 ? meanTicks.indexOf(Math.max(...meanTicks)) : accepted;
    return { meanTicks, value: guess[at] };
  });
}
