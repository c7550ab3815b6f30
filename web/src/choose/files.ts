/** The chunk in which to encrypt files. */
import { sameRow } from '../core/catalog/catalog.ts';
import { formatBytes, formatEstimate } from '../core/format/text.ts';
import type { CellResult } from '../core/inference/results.ts';
import type { Grid } from '../core/plan/plan.ts';
import type { Repeats } from '../core/report/repeats.ts';
import type { Candidate } from './candidates.ts';
import { CHUNK_BYTES, hasFiles, type Usage } from './usage.ts';

/** Each call to a built-in cipher has a fixed cost, so its chunk size is found by trying. The file is small, to be quick. */
export const STREAM_TRIAL = {
  directions: ['stream'],
  messageBytes: [65_536, CHUNK_BYTES, 2 ** 20],
  fileBytes: [4 * 2 ** 20],
  inFlight: [2],
} satisfies Partial<Grid>;

/** A smaller chunk starts sooner and holds less, which is worth this much time. */
const TOLERATED_SLOWDOWN = 1.1;

export interface Chunking {
  chunkBytes: number;
  inFlight: number;
  /** The stream that it was timed in, where there was one. */
  trial: CellResult | null;
}

/** Null where the workload has no files. */
export function chunkingFor({ row }: Candidate, usage: Usage, { cells }: Repeats): Chunking | null {
  if (!hasFiles(usage)) return null;
  const trials = cells
    .filter(({ cell }) => cell.direction === 'stream' && sameRow(cell, row))
    .sort((a, b) => a.cell.messageBytes - b.cell.messageBytes);
  const best = Math.max(...trials.map(({ throughput }) => throughput!.value));
  const trial = trials.find(({ throughput }) => throughput!.value * TOLERATED_SLOWDOWN >= best);
  if (!trial) return { chunkBytes: CHUNK_BYTES, inFlight: 1, trial: null };
  return { chunkBytes: trial.cell.messageBytes, inFlight: trial.cell.inFlight, trial };
}

export function chunkingText({ chunkBytes, trial }: Chunking): string {
  const advice = `Encrypt files as a stream, in chunks of ${formatBytes(chunkBytes)}.`;
  if (!trial) return `${advice} That is the size at which this cipher was timed.`;
  const slack = Math.round(100 * (TOLERATED_SLOWDOWN - 1));
  return (
    `${advice} Of the sizes tried, that is the smallest that took at most ${slack}% longer than the fastest. ` +
    `Encrypting and then decrypting ran at ${formatEstimate(trial.throughput!, 'MB/s')}.`
  );
}
