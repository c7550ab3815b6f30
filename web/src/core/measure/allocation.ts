/** Where sharpening spends its time: on which cells, and on workers or on rounds. */
import type { Catalog } from '#core/catalog/catalog.ts';
import { distinct, groupBy, sum } from '#core/collections.ts';
import { LATER_LOOKS_PENALTY } from '#core/inference/comparison.ts';
import type { Question } from '#core/inference/questions.ts';
import type { Projection } from '#core/operations/operation.ts';
import { FRESH_WORKERS, LIMITS } from '#core/plan/limits.ts';
import { cellKey } from '#core/plan/plan.ts';
import { nsPerOp, overallNsPerOp, workerCount, type Run, type Sample } from '#core/run/run.ts';
import { criticalT } from '#core/stats/contrast.ts';
import { mean, variance } from '#core/stats/descriptive.ts';
import { measuredWorkerCost } from './projection.ts';

/** The ANOVA can use only a worker whose cells another one repeats. */
export const WORKERS_PER_STEP = 2;
/** It takes about this many more workers to make up for the penalty on later looks. */
const WORKERS_TO_GAIN = 12;
/** A worker times for at most this multiple of its start-up, as variances from few workers are rough. */
const MOST_TIMING_OVER_SETUP = 3;
/** The planned workers' noise stays in the result. Past this many times their rounds, only more workers thin it. */
const MOST_ROUNDS_OVER_PLANNED = 8;
/** The variance between rounds over that between workers, assumed until it can be measured. */
const USUAL_VARIANCE_RATIO = 16;

export interface Allocation {
  /** Indices into the Run's cells. None where the time left can settle nothing. */
  cells: number[];
  roundsPerWorker: number;
  /** Projected, until the questions that these cells serve are settled or the time is up. */
  seconds: number;
}

/** How many more workers would settle it, if they were as noisy as those so far. */
function workersNeeded({ logRatio: { standardError, df }, marginNeeded }: Question): number {
  if (!(standardError > 0)) return WORKERS_TO_GAIN;
  const done = Math.round(df) + 1;
  const marginAt = (count: number): number =>
    criticalT(count - 1, LATER_LOOKS_PENALTY) * standardError * Math.sqrt(done / count);
  let more = WORKERS_PER_STEP;
  while (done + more < LIMITS.freshWorkers && marginAt(done + more) > marginNeeded) {
    more += WORKERS_PER_STEP;
  }
  return more;
}

/** The variance of each cell about its own mean, once what all share at each moment is taken out. */
function ownVariance(byCell: number[][]): number {
  if (byCell.length === 1) return variance(byCell[0]!);
  const shared = byCell[0]!.map((_, at) => mean(byCell.map((values) => values[at]!)));
  const variances = byCell.map((values) => variance(values.map((one, at) => one - shared[at]!)));
  return sum(variances) / (byCell.length - 1);
}

/**
 * The variance between rounds over that between workers, from the workers that timed all these cells
 * in two rounds or more. Infinite where the rounds explain everything, and NaN without two such workers.
 */
export function roundToWorkerVariance(samples: Sample[], cells: number[]): number {
  const workers = [...groupBy(samples, ({ worker }) => worker).values()]
    .map((own) => groupBy(own, ({ cell }) => cell))
    .filter((byCell) => cells.every((cell) => (byCell.get(cell)?.length ?? 0) > 1))
    .map((byCell) => cells.map((cell) => byCell.get(cell)!));
  const inShares = (own: Sample[]): number[] => {
    const overall = overallNsPerOp(own);
    return own.map((sample) => nsPerOp(sample) / overall);
  };
  const ofRounds = mean(workers.map((byCell) => ownVariance(byCell.map(inShares))));
  const logs = cells.map((_, at) => workers.map((own) => Math.log(overallNsPerOp(own[at]!))));
  const explained = ofRounds * mean(workers.map(([first]) => 1 / first!.length));
  return ofRounds / Math.max(0, ownVariance(logs) - explained);
}

/** Kalibera and Jones (2013): the rounds that give the least variance for the time spent. */
function bestRounds({ setupSeconds, roundSeconds }: Projection, varianceRatio: number): number {
  const setupInRounds = setupSeconds / roundSeconds;
  const best = Math.sqrt(setupInRounds * varianceRatio);
  return Math.min(best, MOST_TIMING_OVER_SETUP * setupInRounds);
}

function latestVarianceRatio({ samples }: Run): number {
  const latest = samples.filter(({ worker }) => worker === samples.at(-1)!.worker);
  const cells = distinct(latest.map(({ cell }) => cell));
  return roundToWorkerVariance(samples, cells) || USUAL_VARIANCE_RATIO;
}

/** An added worker times at least as many rounds, or it would miss rare pauses that the planned ones met. */
function plannedRounds({ samples }: Run): number {
  return distinct(samples.filter(({ worker }) => worker === 1).map(({ round }) => round)).length;
}

function withControl({ cells }: Run, chosen: number[]): number[] {
  const keys = new Set(chosen.map((index) => cellKey(cells[index]!)));
  return [...cells.keys()].filter((at) => !cells[at]!.problem && keys.has(cellKey(cells[at]!)));
}

/** Plans the next step. Until the Run has `wholeWorkers` workers, each one times every cell. */
export function allocate(
  run: Run,
  questions: Question[],
  catalog: Catalog,
  secondsLeft: number,
  wholeWorkers = FRESH_WORKERS,
): Allocation {
  const cost = measuredWorkerCost(run, catalog);
  const leastRounds = plannedRounds(run);
  const secondsOf = (cells: number[], rounds = leastRounds): number => {
    const { setupSeconds, roundSeconds } = cost(cells);
    return setupSeconds + rounds * roundSeconds;
  };
  const lacking = wholeWorkers - workerCount(run);
  if (lacking > 0) {
    const cells = withControl(run, [...run.cells.keys()]);
    return { cells, roundsPerWorker: leastRounds, seconds: lacking * secondsOf(cells) };
  }

  const varianceRatio = latestVarianceRatio(run);
  const roundsFor = (cells: number[]): number => {
    const best = Math.round(bestRounds(cost(cells), varianceRatio));
    return Math.max(leastRounds, Math.min(best, MOST_ROUNDS_OVER_PLANNED * leastRounds));
  };

  // The quickest to settle go first. Another joins only if the time left still covers those before it.
  const waiting = questions
    .map((question) => {
      const needed = workersNeeded(question);
      return {
        ...question,
        needed,
        seconds: needed * secondsOf(question.cells, roundsFor(question.cells)),
      };
    })
    .sort((a, b) => a.seconds - b.seconds);
  const chosen: typeof waiting = [];
  let [cells, workers] = [[] as number[], 0];
  for (const question of waiting) {
    const isBegun = question.logRatio.df >= FRESH_WORKERS;
    const toGain = isBegun && chosen.length === 0 ? WORKERS_PER_STEP : WORKERS_TO_GAIN;
    const joinedWorkers = Math.max(workers, Math.min(question.needed, toGain));
    const isCovered = question.cells.every((cell) => cells.includes(cell));
    const joined = isCovered ? cells : withControl(run, [...cells, ...question.cells]);
    const rounds = roundsFor(chosen.length > 0 ? cells : joined);
    if (!isCovered && joinedWorkers * secondsOf(joined, rounds) > secondsLeft) continue;
    [cells, workers] = [joined, joinedWorkers];
    chosen.push(question);
  }
  if (chosen.length === 0) return { cells, roundsPerWorker: leastRounds, seconds: 0 };

  const roundsPerWorker = roundsFor(cells);

  // A question's cells drop out once it is settled.
  const steps = distinct(chosen.map(({ needed }) => needed)).sort((a, b) => a - b);
  const seconds = steps.map((needed, at) => {
    const open = chosen.filter((one) => one.needed >= needed).flatMap((one) => one.cells);
    return (needed - (steps[at - 1] ?? 0)) * secondsOf(withControl(run, open), roundsPerWorker);
  });
  return { cells, roundsPerWorker, seconds: Math.min(secondsLeft, sum(seconds)) };
}
