/** Fixes the planned rounds, and what is dropped, before the first timed sample. */
import { groupBy } from '#core/collections.ts';
import { InputError } from '#core/input-error.ts';
import { isLeakClass } from '#core/operations/operations.ts';
import { FRESH_WORKERS, LIMITS } from '#core/plan/limits.ts';
import { typicalFirst, workloadKey, type Cell, type Plan } from '#core/plan/plan.ts';
import { formatDuration } from '#core/format/text.ts';
import { batchNs } from './batch.ts';
import { projectSeconds, projectWorker, type Costs } from './projection.ts';

export const FULL_ROUNDS = 60;
/** Longer workers meet rarer pauses, so more rounds are taken until each cell makes this many calls in each. */
const CALLS_PER_WORKER = 600;
const SPARE_ROUNDS = { least: 240, most: 960 };
/** Rounds past the full number get only part of the budget. */
const SPARE_SHARE_OF_BUDGET = 2 / 3;
/** The rest is a margin for a projection that runs short. */
const SHARE_OF_SHORT_LIMIT = 0.9;

interface Schedule {
  rounds: number;
  dropped: Set<Cell>;
  seconds: number;
}

/**
 * Whole workloads go, so that what is left can still be ranked: the costliest first, but the most
 * typical last, as the finding is about that one.
 */
function cellsThatFit(cells: Cell[], rounds: number, seconds: number, costs: Costs): Cell[] {
  const cost = (some: Cell[]): number => projectSeconds(some, rounds, costs);
  const workloads = [...groupBy(cells, workloadKey).values()].sort((a, b) => cost(a) - cost(b));
  const [typical] = workloads
    .filter((own) => cost(own) <= seconds)
    .sort((a, b) => typicalFirst(a[0]!, b[0]!));
  workloads.sort((a, b) => Number(b === typical) - Number(a === typical));
  while (workloads.length > 1 && cost(workloads.flat()) > seconds) workloads.pop();
  return workloads.flat();
}

function wantedRounds(cells: Cell[], costs: Costs): number {
  // A leak is a small effect, so its test takes all the rounds that it can get.
  if (cells.some(isLeakClass)) return SPARE_ROUNDS.most;
  const slowestNs = Math.max(...cells.map((cell) => costs.nsPerOp(cell)));
  const callsPerBatch = Math.ceil(batchNs(costs.clockStepNs) / slowestNs);
  const rounds = FRESH_WORKERS * Math.ceil(CALLS_PER_WORKER / callsPerBatch);
  return Math.min(SPARE_ROUNDS.most, Math.max(SPARE_ROUNDS.least, rounds));
}

/** The time limit, where it covers the planned rounds and is no longer than their budget. */
function shortLimitSeconds(plan: Plan): number | null {
  const limitSeconds = plan.precision?.limitSeconds ?? Infinity;
  return !plan.exemptFromDurationLimit && limitSeconds <= plan.budgetSeconds ? limitSeconds : null;
}

function chooseRounds(plan: Plan, cells: Cell[], costs: Costs, spentSeconds: number): number {
  const { setupSeconds, roundSeconds } = projectWorker(cells, [...cells.keys()], costs);
  const limitSeconds = shortLimitSeconds(plan);
  const budgetSeconds = limitSeconds ?? plan.budgetSeconds;
  const roundsIn = (share: number): number => {
    const secondsEach = (share * budgetSeconds - spentSeconds) / FRESH_WORKERS - setupSeconds;
    return FRESH_WORKERS * Math.floor(secondsEach / roundSeconds);
  };
  // A short limit cannot add enough workers to narrow an interval, so the planned ones get its time.
  const spare = limitSeconds
    ? roundsIn(SHARE_OF_SHORT_LIMIT)
    : Math.min(wantedRounds(cells, costs), roundsIn(SPARE_SHARE_OF_BUDGET));
  return Math.max(FRESH_WORKERS, Math.min(FULL_ROUNDS, roundsIn(1)), spare);
}

export function scheduleRun(plan: Plan, cells: Cell[], costs: Costs, spentSeconds = 0): Schedule {
  const secondsLeft = (shortLimitSeconds(plan) ?? plan.budgetSeconds) - spentSeconds;
  const rounds = plan.rounds ?? chooseRounds(plan, cells, costs, spentSeconds);
  const trims = plan.trimToBudget && plan.rounds === null;
  const kept = new Set(trims ? cellsThatFit(cells, rounds, secondsLeft, costs) : cells);
  const seconds = projectSeconds([...kept], rounds, costs);
  if (seconds > LIMITS.durationSeconds && !plan.exemptFromDurationLimit) {
    throw new InputError(
      `The limit on duration is ${formatDuration(LIMITS.durationSeconds)}; this plan would take ` +
        `about ${formatDuration(seconds)}. Choose fewer contenders, fewer or smaller messages, or fewer rounds.`,
    );
  }
  return { rounds, dropped: new Set(cells.filter((cell) => !kept.has(cell))), seconds };
}
