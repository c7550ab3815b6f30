/**
 * The one rule that turns timings into a verdict. Rounds in one worker share a compilation, so the
 * replicate is the worker. Across Runs it is the run.
 */
import { FRESH_WORKERS } from '#core/plan/limits.ts';
import { sumOfMeans, type Contrast, holm } from '#core/stats/contrast.ts';
import { meanInterval, type Estimate } from '#core/stats/descriptive.ts';
import { ALPHA } from '#core/stats/distributions.ts';

/** The widest interval, either side of no difference, that is still called equivalence. */
export const EQUIVALENCE_PERCENT = 5;

/**
 * Workers past the sixth were added while their results were being watched, and each look is another
 * chance of a false alarm. With p multiplied by this (Pocock, 1977), all such looks together risk 1%.
 */
export const LATER_LOOKS_PENALTY = 50;

export interface Timed {
  /** The log of the mean ns per operation in each replicate, by its number. */
  logMeans: Map<number, number>;
  /** Whether the replicates are one Run's workers, which sharpening may have added to. */
  byWorker?: boolean;
  /** The indices of that Run's cells from which it is worked out. */
  sources?: number[];
}

export function penaltyForWorkers(count: number): number {
  return count > FRESH_WORKERS ? LATER_LOOKS_PENALTY : 1;
}

export function penaltyFor(...all: Timed[]): number {
  return penaltyForWorkers(
    Math.max(0, ...all.map((one) => (one.byWorker ? one.logMeans.size : 0))),
  );
}

export type Verdict = 'faster' | 'slower' | 'equivalent' | 'unresolved';

export interface JudgedRatio {
  /** The interval is this ratio's own, unadjusted. */
  speedup: Estimate;
  /** Holm-adjusted over the family. */
  p: number | null;
  /** `faster` where the ratio is shown to be above 1, and `slower` where it is shown to be below. */
  verdict: Verdict;
  /** The interval's farthest reach from 1, as a fraction. */
  within: number | null;
}

/** Its ratio is how many times as fast as `b` that `a` is. */
export interface Comparison<T extends Timed = Timed> extends JudgedRatio {
  a: T;
  b: T;
}

export function differs({ verdict }: Pick<JudgedRatio, 'verdict'>): boolean {
  return verdict === 'faster' || verdict === 'slower';
}

export function fromLogScale({ value, lower, upper }: Estimate): Estimate {
  const exp = (bound: number | null): number | null => (bound === null ? null : Math.exp(bound));
  return { value: Math.exp(value), lower: exp(lower), upper: exp(upper) };
}

/** The geometric mean and its interval, from logs of independent replicates. */
export function estimateFromLogs(logs: number[], penalty = 1): Estimate {
  return fromLogScale(meanInterval(logs, 1 - ALPHA / penalty));
}

export function geometricMean(timed: Timed): Estimate {
  return estimateFromLogs([...timed.logMeans.values()], penaltyFor(timed));
}

/** The log of the product of independent quantities, or of one. */
export function logOfProduct(...factors: Timed[]): Contrast {
  const logs = factors.map(({ logMeans }) => [...logMeans.values()]);
  return sumOfMeans(logs, penaltyFor(...factors));
}

/** `numerator` ÷ the estimate. */
export function invert({ value, lower, upper }: Estimate, numerator = 1): Estimate {
  return {
    value: numerator / value,
    lower: upper === null ? null : numerator / upper,
    upper: lower === null ? null : numerator / lower,
  };
}

/** The ratios are one family: the chance of any false "faster" or "slower" among them is 5% at most. */
export function judgeLogRatios(
  logRatios: Contrast[],
  equivalencePercent = EQUIVALENCE_PERCENT,
): JudgedRatio[] {
  const adjusted = holm(logRatios.map(({ p }) => p ?? 1));
  return logRatios.map((logRatio, at) => {
    const { value, lower, upper } = logRatio;
    const p = logRatio.p === null ? null : adjusted[at]!;
    const within = lower === null || upper === null ? null : Math.expm1(Math.max(upper, -lower));
    let verdict: Verdict = 'unresolved';
    if (p !== null && p < ALPHA) verdict = value > 0 ? 'faster' : 'slower';
    else if (within !== null && within <= equivalencePercent / 100) verdict = 'equivalent';
    return { speedup: fromLogScale(logRatio), p, verdict, within };
  });
}

/**
 * The log of b's time ÷ a's. It is paired where the two share replicates. Where they share none, as
 * two browsers do, each keeps its own variance, since one is often far steadier than the other.
 */
export function logRatioOf(a: Timed, b: Timed): Contrast {
  const shared = [...a.logMeans].filter(([replicate]) => b.logMeans.has(replicate));
  if (shared.length > 0) {
    const logMeans = new Map(shared.map(([at, log]) => [at, b.logMeans.get(at)! - log]));
    return logOfProduct({ logMeans, byWorker: a.byWorker });
  }
  const logMeans = new Map([...a.logMeans].map(([at, log]) => [at, -log]));
  return logOfProduct(b, { logMeans, byWorker: a.byWorker });
}

/** The pairs are one family. */
export function compareCells<T extends Timed>(pairs: (readonly [T, T])[]): Comparison<T>[] {
  const judged = judgeLogRatios(pairs.map(([a, b]) => logRatioOf(a, b)));
  return pairs.map(([a, b], at) => ({ a, b, ...judged[at]! }));
}
