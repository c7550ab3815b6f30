/** Fixes the planned rounds and workers, and what is dropped, before the first timed sample. */
import { groupBy } from '#core/collections.ts';
import { InputError } from '#core/input-error.ts';
import { isLeakClass } from '#core/operations/operations.ts';
import { FRESH_WORKERS, LIMITS } from '#core/plan/limits.ts';
import { typicalFirst, workloadKey, type Cell, type Plan } from '#core/plan/plan.ts';
import { formatDuration } from '#core/format/text.ts';
import { projectSeconds, projectWorker, type Costs, type Effort } from './projection.ts';

/** How long each cell is timed for in all: in a full run, and where there is time to spare. */
const CELL_SECONDS = { full: 0.145, spare: 0.48, most: 1.92 };
/** A full run has this many rounds, however slow its calls or coarse its clock. */
const LEAST_FULL_ROUNDS = 48;
/** Longer workers meet rarer pauses, so more rounds are taken until each cell makes this many calls in each. */
const CALLS_PER_WORKER = 600;
/** Rounds past the full number get only part of the budget. */
const SPARE_SHARE_OF_BUDGET = 2 / 3;
/** A time limit below the budget is there to be used. The rest is a margin for a projection that runs short. */
const SPARE_SHARE_OF_LIMIT = 0.9;

export interface Schedule extends Effort {
  /** The rounds of a full run, where the budget allowed fewer. */
  cutFrom: number | null;
  dropped: Set<Cell>;
  seconds: number;
}

/**
 * Whole workloads go, so that what is left can still be ranked: the costliest first, but the most
 * typical last, as the finding is about that one.
 */
function cellsThatFit(cells: Cell[], effort: Effort, seconds: number, costs: Costs): Cell[] {
  const cost = (some: Cell[]): number => projectSeconds(some, effort, costs);
  const workloads = [...groupBy(cells, workloadKey).values()].sort((a, b) => cost(a) - cost(b));
  const [typical] = workloads
    .filter((own) => cost(own) <= seconds)
    .sort((a, b) => typicalFirst(a[0]!, b[0]!));
  workloads.sort((a, b) => Number(b === typical) - Number(a === typical));
  while (workloads.length > 1 && cost(workloads.flat()) > seconds) workloads.pop();
  return workloads.flat();
}

/** The rounds in which the slowest cell makes `CALLS_PER_WORKER` calls. */
function roundsToMeetPauses(cells: Cell[], costs: Costs): number {
  const slowestNs = Math.max(...cells.map((cell) => costs.nsPerOp(cell)));
  return Math.ceil(CALLS_PER_WORKER / Math.ceil(costs.batchNs / slowestNs));
}

/** A time limit shortens the budget, where it covers the planned rounds too. */
export function budgetOf({ budgetSeconds, precision, exemptFromDurationLimit }: Plan): number {
  const isLimited = precision && !exemptFromDurationLimit;
  return isLimited ? Math.min(budgetSeconds, precision.limitSeconds) : budgetSeconds;
}

type Fitted = Effort & Pick<Schedule, 'cutFrom'>;

/** Takes the most workers among which a full run's rounds fit the budget, and then any spare rounds. */
function fitToBudget(plan: Plan, cells: Cell[], costs: Costs, spentSeconds: number): Fitted {
  const { setupSeconds, roundSeconds } = projectWorker(cells, [...cells.keys()], costs);
  const forPauses = roundsToMeetPauses(cells, costs);
  const roundsOfBatches = (seconds: number): number => (seconds * 1e9) / costs.batchNs;
  const full = Math.max(LEAST_FULL_ROUNDS, (CELL_SECONDS.full * cells.length) / roundSeconds);
  const [spare, most] = [roundsOfBatches(CELL_SECONDS.spare), roundsOfBatches(CELL_SECONDS.most)];
  // A leak is a small effect, so its test takes all the rounds that it can get.
  const wanted = cells.some(isLeakClass)
    ? most
    : Math.min(most, Math.max(spare, FRESH_WORKERS.least * forPauses));
  const spareShare =
    budgetOf(plan) < plan.budgetSeconds ? SPARE_SHARE_OF_LIMIT : SPARE_SHARE_OF_BUDGET;

  for (let workers: number = FRESH_WORKERS.most; ; workers--) {
    const eachWithin = (share: number): number => {
      const secondsEach = (share * budgetOf(plan) - spentSeconds) / workers - setupSeconds;
      return Math.floor(secondsEach / roundSeconds);
    };
    const fullEach = Math.ceil(full / workers);
    const spareEach = Math.min(Math.ceil(wanted / workers), eachWithin(spareShare));
    const each = Math.max(1, Math.min(fullEach, eachWithin(1)), spareEach);
    // A preset has no time to wait for rare pauses, with however few workers.
    const isEnough = each >= fullEach && (plan.trimToBudget || each >= forPauses);
    if (isEnough || workers === FRESH_WORKERS.least) {
      const cutFrom = each < fullEach ? workers * fullEach : null;
      return { rounds: workers * each, workers, cutFrom };
    }
  }
}

export function scheduleRun(plan: Plan, cells: Cell[], costs: Costs, spentSeconds = 0): Schedule {
  const { rounds } = plan;
  const effort =
    rounds === null
      ? fitToBudget(plan, cells, costs, spentSeconds)
      : { rounds, workers: Math.min(FRESH_WORKERS.least, rounds), cutFrom: null };
  const trims = plan.trimToBudget && rounds === null;
  const secondsLeft = budgetOf(plan) - spentSeconds;
  const kept = new Set(trims ? cellsThatFit(cells, effort, secondsLeft, costs) : cells);
  const seconds = projectSeconds([...kept], effort, costs);
  if (seconds > LIMITS.durationSeconds && !plan.exemptFromDurationLimit) {
    throw new InputError(
      `The limit on duration is ${formatDuration(LIMITS.durationSeconds)}; this plan would take ` +
        `about ${formatDuration(seconds)}. Choose fewer contenders, fewer or smaller messages, or fewer rounds.`,
    );
  }
  return { ...effort, dropped: new Set(cells.filter((cell) => !kept.has(cell))), seconds };
}
