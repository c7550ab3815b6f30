/** What an average message costs each candidate, and who is shown to beat whom. */
import { allPairs, sum } from '../core/collections.ts';
import { sameRow } from '../core/catalog/catalog.ts';
import { isPlainMessage, type Cell, type Direction } from '../core/plan/plan.ts';
import { compareCells, geometricMean } from '../core/inference/comparison.ts';
import type { Comparison, Timed } from '../core/inference/comparison.ts';
import { combine } from '../core/inference/formula.ts';
import { type Estimate } from '../core/stats/descriptive.ts';
import type { Repeats } from '../core/report/repeats.ts';
import type { Candidate } from './candidates.ts';
import { CHUNK_BYTES, timedBytes, type Usage } from './usage.ts';

interface Part {
  direction: Direction;
  bytes: number;
  /** How often it happens for each message. */
  weight: number;
}

export interface Costed extends Timed {
  candidate: Candidate;
  /** In ns, for an average message or for a whole session. */
  time: Estimate;
}

export interface Ranking {
  /** Fastest first. */
  ranked: Costed[];
  /** Every pair, the faster first. Their verdicts allow for the number of pairs. */
  pairs: Comparison<Costed>[];
}

export function partsOf({ mix, decryptShare, messagesPerKey }: Usage): Part[] {
  const parts = mix.flatMap(({ bytes, share }): Part[] => {
    const calls = share * Math.max(1, bytes / CHUNK_BYTES);
    return [
      { direction: 'encrypt', bytes: timedBytes(bytes), weight: calls * (1 - decryptShare) },
      { direction: 'decrypt', bytes: timedBytes(bytes), weight: calls * decryptShare },
    ];
  });
  if (messagesPerKey)
    parts.push({ direction: 'key-derivation', bytes: 0, weight: 1 / messagesPerKey });
  return parts.filter(({ weight }) => weight > 0);
}

/** Choose once timed setting a key up but not deriving it, and its Runs were then of version 1. */
export function isFromFirstRelease({ runs }: Repeats): boolean {
  return runs[0]!.version === 1;
}

/** The parts as these Runs timed them. A library with no separate key setup pays for it in every call. */
function partsIn(repeats: Repeats, usage: Usage, { row }: Candidate): Part[] {
  return partsOf(usage).flatMap((part) => {
    if (part.direction !== 'key-derivation' || !isFromFirstRelease(repeats)) return part;
    return row.hasKeySetup ? { ...part, direction: 'key-setup' } : [];
  });
}

function isCellOf({ row }: Candidate, { direction, bytes }: Part, cell: Cell): boolean {
  const isThePart = cell.direction === direction && cell.messageBytes === bytes;
  return isThePart && isPlainMessage(cell) && sameRow(cell, row);
}

/** Null unless every part was timed. */
export function costOf(candidate: Candidate, usage: Usage, repeats: Repeats): Costed | null {
  const { cells } = repeats;
  const parts = partsIn(repeats, usage, candidate);
  const timed = parts.map((part) => cells.find(({ cell }) => isCellOf(candidate, part, cell)));
  if (!timed.every((cell) => cell !== undefined)) return null;
  const cost = combine(timed, (ns) => sum(parts.map(({ weight }, at) => weight * ns[at]!)));
  if (cost.logMeans.size === 0) return null;
  return { candidate, ...cost, time: geometricMean(cost) };
}

/** Why the browser could not time it. Null where it could, or was never asked to. */
export function problemOf(candidate: Candidate, usage: Usage, repeats: Repeats): string | null {
  const parts = partsIn(repeats, usage, candidate);
  const cell = repeats.runs[0]!.cells.find(
    (one) => one.problem && !one.control && parts.some((part) => isCellOf(candidate, part, one)),
  );
  return cell?.problem?.reason ?? null;
}

export function rank(candidates: Candidate[], usage: Usage, repeats: Repeats): Ranking {
  const ranked = candidates
    .flatMap((candidate) => costOf(candidate, usage, repeats) ?? [])
    .sort((a, b) => a.time.value - b.time.value);
  return { ranked, pairs: compareCells(allPairs(ranked)) };
}

/** The leader against each of the rest, in their ranked order. */
export function leadsOf({ ranked, pairs }: Ranking): Comparison<Costed>[] {
  return pairs.slice(0, ranked.length - 1);
}

/** Candidates are matched by key, so they may come from another Run's ranking. */
export function costIn({ ranked }: Ranking, { key }: Candidate): Costed {
  return ranked.find(({ candidate }) => candidate.key === key)!;
}

export function beats({ pairs }: Ranking, winner: Candidate, loser: Candidate): boolean {
  const pair = pairs.find(
    ({ a, b }) => a.candidate.key === winner.key && b.candidate.key === loser.key,
  );
  return pair?.verdict === 'faster';
}

/** Those that no candidate is shown to beat, the leader first. */
export function unbeatenIn({ ranked, pairs }: Ranking): Costed[] {
  return ranked.filter((one) => !pairs.some(({ b, verdict }) => b === one && verdict === 'faster'));
}
