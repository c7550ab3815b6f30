/** Projects how long timing will take: from guesses before a run, and from the pilot within it. */
import { factsOf, partsOf, type Catalog } from '#core/catalog/catalog.ts';
import { isOnPage, type Projection } from '#core/operations/operation.ts';
import { isWarmedUp, OPERATIONS } from '#core/operations/operations.ts';
import { FRESH_WORKERS } from '#core/plan/limits.ts';
import { cellKey, type Cell } from '#core/plan/plan.ts';
import { distinct, groupBy, sum } from '#core/collections.ts';
import { isProblem, overallNsPerOp, type Run } from '#core/run/run.ts';
import { batchNs } from './batch.ts';
import { isCoarse } from './clock.ts';
import { withWorkers, type Device } from './device.ts';
import { groupCells, PARALLEL_SPAN_NS, type Group } from './groups.ts';
import { LONG_OPERATION_NS, scaleUp, warmUpCellFor } from './warm-up.ts';

export interface Costs {
  catalog: Catalog;
  clockStepNs: number;
  nsPerOp(cell: Cell): number;
  /** Starting a worker and loading its libraries. */
  workerSeconds: number;
  warmUpSecondsPerCell: number;
}

const WARM_UP_BATCHES = 8;
const CALL_NS = 2000;
/** A batch is sized from the fastest earlier one, so it usually runs a little long. */
const BATCH_OVERRUN = 1.2;
/** Asking a worker for a round, and getting its answer. */
const ROUND_TRIP_NS = 0.7e6;
/** Allocating, filling, first touching and checking a large message's buffers. */
const ALLOCATION_NS_PER_BYTE = 4;

export function guessedCosts(catalog: Catalog, clockStepNs: number): Costs {
  const ciphers = partsOf(catalog).flatMap((part) => part.ciphers);
  const rates = new Map(ciphers.map((c) => [c.id, c.planningBytesPerSecond]));
  const speedups = new Map(catalog.implementations.map((i) => [i.id, i.planningSpeedup]));
  return {
    catalog,
    clockStepNs,
    nsPerOp({ cipher, implementation, messageBytes, aadBytes, fileBytes }) {
      const bytesPerSecond = rates.get(cipher)! * (speedups.get(implementation) ?? 1);
      // A stream both encrypts and decrypts its file.
      const bytes = fileBytes > 0 ? 2 * fileBytes : messageBytes + aadBytes;
      return CALL_NS + (bytes / bytesPerSecond) * 1e9;
    },
    workerSeconds: 0.25,
    warmUpSecondsPerCell: (WARM_UP_BATCHES * batchNs(clockStepNs)) / 1e9,
  };
}

/** A short trial of every cell, in a worker of its own. It yields no sample. */
export async function pilotCosts(
  cells: Cell[],
  device: Device,
  signal?: AbortSignal,
): Promise<Costs> {
  const guessed = guessedCosts(device.catalog, device.environment.clockStepNs);
  const keyOf = (cell: Cell): string => cellKey({ ...warmUpCellFor(cell), workers: 1 });
  const trials = new Map(
    cells.filter(isWarmedUp).map((cell) => [keyOf(cell), warmUpCellFor(cell)]),
  );
  if (trials.size === 0) return guessed;

  const startedMs = device.nowMs();
  const outcomes = await withWorkers(device, 1, signal, ([worker]) =>
    worker.prepare([...trials.values()]),
  );
  const seconds = (device.nowMs() - startedMs) / 1000;
  const byKey = new Map([...trials.keys()].map((key, index) => [key, outcomes[index]!]));
  const workerSeconds = Math.min(guessed.workerSeconds, seconds);
  return {
    ...guessed,
    workerSeconds,
    warmUpSecondsPerCell: (seconds - workerSeconds) / trials.size,
    nsPerOp(cell) {
      const outcome = byKey.get(keyOf(cell));
      if (!outcome || isProblem(outcome)) return guessed.nsPerOp(cell);
      return scaleUp(outcome.nsPerOp, cell);
    },
  };
}

export function projectGroup(group: Group, cells: Cell[], costs: Costs): Projection {
  const members = group.members.map((index) => cells[index]!);
  const { isolation } = OPERATIONS[members[0]!.direction];
  if (isolation) return isolation.project(members[0]!, factsOf(costs.catalog, members[0]!).row);

  const overrun = isCoarse(costs.clockStepNs) ? 1 : BATCH_OVERRUN;
  const shortestNs =
    group.method === 'parallel' ? PARALLEL_SPAN_NS : overrun * batchNs(costs.clockStepNs);
  let setupNs = 0;
  let roundNs = ROUND_TRIP_NS;
  for (const cell of members) {
    const opNs = costs.nsPerOp(cell);
    const readyNs = OPERATIONS[cell.direction].readyTakesAnOperation ? opNs : 0;
    // A batch waits for the clock's edge. An isolated cell stays ready from one to the next.
    roundNs += Math.max(shortestNs, opNs) + costs.clockStepNs + (group.isolated ? 0 : readyNs);
    // A stall is measured in a call of its own.
    if (isOnPage(cell)) roundNs += opNs;
    const touchesMemory =
      cell.fileBytes > 0 || factsOf(costs.catalog, cell).implementation.hasKernel;
    const skipsFirstBatch = opNs >= LONG_OPERATION_NS && touchesMemory;
    if (warmUpCellFor(cell) !== cell) setupNs += readyNs + (skipsFirstBatch ? 0 : opNs);
    // The check after timing makes one more call, except on a large message.
    setupNs += group.isolated ? cell.messageBytes * ALLOCATION_NS_PER_BYTE : readyNs + opNs;
  }
  const setupSeconds = costs.workerSeconds + members.length * costs.warmUpSecondsPerCell;
  return { setupSeconds: setupSeconds + setupNs / 1e9, roundSeconds: roundNs / 1e9 };
}

/** For one replicate of the cells at these indices. */
export function projectWorker(cells: Cell[], indices: number[], costs: Costs): Projection {
  const groups = groupCells(cells, indices).map((group) => projectGroup(group, cells, costs));
  return {
    setupSeconds: sum(groups.map(({ setupSeconds }) => setupSeconds)),
    roundSeconds: sum(groups.map(({ roundSeconds }) => roundSeconds)),
  };
}

type WorkerCost = (cells: number[]) => Projection;

/** The workers that a Run's pace is taken from. */
const RECENT_WORKERS = 4;
const MOST_PACE = 10;

/** What one more worker would cost, from the Run's own times and the length of its latest workers. */
export function measuredWorkerCost(
  { cells, samples, environment }: Run,
  catalog: Catalog,
): WorkerCost {
  const byCell = groupBy(samples, ({ cell }) => cellKey(cells[cell]!));
  const times = new Map([...byCell].map(([key, own]) => [key, overallNsPerOp(own)]));
  const guessed = guessedCosts(catalog, environment.clockStepNs);
  const nsPerOp = (cell: Cell): number => times.get(cellKey(cell)) ?? guessed.nsPerOp(cell);
  const projected: WorkerCost = (some) => projectWorker(cells, some, { ...guessed, nsPerOp });

  const [before, ...recent] = [...groupBy(samples, (s) => s.worker).values()].slice(
    -RECENT_WORKERS - 1,
  );
  if (!before || recent.length === 0) return projected;
  const seconds = (samples.at(-1)!.atMs - before.at(-1)!.atMs) / 1000;
  const parts = recent.map((own) => {
    const ownCells = distinct(own.map(({ cell }) => cell));
    const { setupSeconds, roundSeconds } = projected(ownCells);
    return { setupSeconds, timingSeconds: (roundSeconds * own.length) / ownCells.length };
  });
  const timingSeconds = sum(parts.map((part) => part.timingSeconds));
  const setupSeconds = sum(parts.map((part) => part.setupSeconds));
  // Capped, because time spent paused in a hidden tab would count as work.
  const pace = Math.min(MOST_PACE, seconds / (timingSeconds + setupSeconds));
  return (some) => {
    const { setupSeconds, roundSeconds } = projected(some);
    return { setupSeconds: pace * setupSeconds, roundSeconds: pace * roundSeconds };
  };
}

export function projectSeconds(cells: Cell[], rounds: number, costs: Costs): number {
  const { setupSeconds, roundSeconds } = projectWorker(cells, [...cells.keys()], costs);
  return Math.min(FRESH_WORKERS, rounds) * setupSeconds + rounds * roundSeconds;
}
