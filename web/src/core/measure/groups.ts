/** Which cells share a worker, and which rounds do. */
import { groupBy } from '#core/collections.ts';
import { SHARED_MESSAGE_BYTES } from '#core/operations/inputs.ts';
import type { Isolation } from '#core/operations/operation.ts';
import { OPERATIONS } from '#core/operations/operations.ts';
import type { Cell } from '#core/plan/plan.ts';

/** How long workers that run in parallel are timed for; long beside the gaps between their starts. */
export const PARALLEL_SPAN_NS = 40e6;

export interface Group {
  /** Indices into the cells. */
  members: number[];
  workers: number;
  /** `interleaved` cells are timed in one worker, and `parallel` cells in several at once. */
  method: 'interleaved' | 'parallel' | Isolation['method'];
  /** Whether it is one cell that may not share a group. */
  isolated: boolean;
}

/** The rounds that one fresh worker times. Both count from 1. */
export interface Replicate {
  worker: number;
  rounds: number[];
}

function isIsolated(cell: Cell): boolean {
  const isLarge = Math.max(cell.messageBytes, cell.fileBytes) > SHARED_MESSAGE_BYTES;
  return OPERATIONS[cell.direction].isolation !== undefined || isLarge;
}

export function groupCells(cells: Cell[], indices: number[]): Group[] {
  // Where the plan varies workers, one worker is timed by the same method as several.
  const usual = cells.some(({ workers }) => workers > 1) ? 'parallel' : 'interleaved';
  const groups = groupBy(indices, (index) =>
    isIsolated(cells[index]!) ? `cell ${index}` : `workers ${cells[index]!.workers}`,
  );
  return [...groups.values()].map((members) => {
    const cell = cells[members[0]!]!;
    const method = OPERATIONS[cell.direction].isolation?.method ?? usual;
    return { members, workers: cell.workers, method, isolated: isIsolated(cell) };
  });
}

export function replicatesOf(roundCount: number, workers: number): Replicate[] {
  const rounds = Array.from({ length: roundCount }, (_, index) => index + 1);
  const byWorker = groupBy(rounds, (round) => Math.floor(((round - 1) * workers) / roundCount) + 1);
  return [...byWorker].map(([worker, own]) => ({ worker, rounds: own }));
}
