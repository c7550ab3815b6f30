/**
 * Ratios and verdicts. Rounds in one worker share a compilation, so the replicate is the worker:
 * each contributes the mean of its rounds' paired log ratios.
 */
import { groupBy } from '../collections.ts';
import { nsPerOp, type Sample } from '../run/run.ts';
import { mean, meanInterval, standardDeviation } from '../stats/descriptive.ts';
import { tPValue } from '../stats/distributions.ts';
import { holm } from '../stats/holm.ts';
import { formatEstimate, type Estimate } from './data-table.ts';
import { formatValue } from './units.ts';

const ALPHA = 0.05;
/** The widest interval, either side of 1, that is still called equivalence. */
const EQUIVALENCE_RATIO = 1.05;

export interface Timed {
  /** Mean log(ns per operation) in each worker. Runs hold whole rounds, so differences are paired. */
  logMeans: Map<number, number>;
}

export type Verdict = 'faster' | 'slower' | 'equivalent' | 'unresolved';

export interface Comparison<T extends Timed = Timed> {
  a: T;
  b: T;
  /** How many times as fast as `b` that `a` is. The interval is this pair's own, unadjusted. */
  speedup: Estimate;
  /** Holm-adjusted over the family. */
  p: number | null;
  /** Of `a` against `b`. */
  verdict: Verdict;
  /** The interval's farthest reach from 1, as a fraction. */
  within: number | null;
}

export function logMeansOf(samples: Sample[]): Timed['logMeans'] {
  return new Map(
    [...groupBy(samples, ({ worker }) => worker)].map(([worker, own]) => [
      worker,
      mean(own.map((sample) => Math.log(nsPerOp(sample)))),
    ]),
  );
}

/** The geometric mean and its interval, from logs of independent replicates. */
export function estimateFromLogs(logs: number[]): Estimate {
  const { value, lower, upper } = meanInterval(logs);
  const exp = (bound: number | null): number | null => (bound === null ? null : Math.exp(bound));
  return { value: Math.exp(value), lower: exp(lower), upper: exp(upper) };
}

/** `numerator` ÷ the estimate. */
export function invert({ value, lower, upper }: Estimate, numerator = 1): Estimate {
  return {
    value: numerator / value,
    lower: upper === null ? null : numerator / upper,
    upper: lower === null ? null : numerator / lower,
  };
}

function pValueOf(logRatios: number[]): number | null {
  if (logRatios.length < 2) return null;
  const centre = mean(logRatios);
  const standardError = standardDeviation(logRatios) / Math.sqrt(logRatios.length);
  if (standardError === 0) return centre === 0 ? 1 : 0;
  return tPValue(centre / standardError, logRatios.length - 1);
}

/** One pair's ratio and its unadjusted p. */
export type PairTest = Pick<Comparison, 'speedup' | 'p'>;

/** The pairs are one family: the chance of any false "faster" or "slower" among them is 5% at most. */
export function judgeFamily<T extends Timed>(
  pairs: (readonly [T, T])[],
  test: (a: T, b: T) => PairTest,
): Comparison<T>[] {
  const tests = pairs.map(([a, b]) => test(a, b));
  const adjusted = holm(tests.map(({ p }) => p ?? 1));
  return pairs.map(([a, b], index) => {
    const { speedup, p: raw } = tests[index]!;
    const p = raw === null ? null : adjusted[index]!;
    const { lower, upper } = speedup;
    const reach = lower === null || upper === null ? null : Math.max(upper, 1 / lower);
    let verdict: Verdict = 'unresolved';
    if (p !== null && p < ALPHA) verdict = speedup.value > 1 ? 'faster' : 'slower';
    else if (reach !== null && reach <= EQUIVALENCE_RATIO) verdict = 'equivalent';
    return { a, b, speedup, p, verdict, within: reach === null ? null : reach - 1 };
  });
}

/** Cells of one Run, paired worker by worker, as one family. */
export function compareCells<T extends Timed>(pairs: (readonly [T, T])[]): Comparison<T>[] {
  return judgeFamily(pairs, (a, b) => {
    const logRatios = [...a.logMeans].flatMap(([worker, own]) =>
      b.logMeans.has(worker) ? [b.logMeans.get(worker)! - own] : [],
    );
    return { speedup: estimateFromLogs(logRatios), p: pValueOf(logRatios) };
  });
}

/** Every pair once, as one family: first the first cell against each later one, and so on. */
export function compareAllPairs<T extends Timed>(cells: T[]): Comparison<T>[] {
  return compareCells(cells.flatMap((a, at) => cells.slice(at + 1).map((b) => [a, b] as const)));
}

/** "±2.4%", rounded outward; a margin of 100% or more reads better as a factor. */
export function marginText(within: number): string {
  if (within >= 1) return formatValue(1 + within, 'ratio');
  return `±${Math.ceil(within * 1000) / 10}%`;
}

/** The ratio of an unresolved pair. Its own interval can exclude 1 where the family's test does not. */
export function unresolvedRatioText(speedup: Estimate): string {
  const excludesOne = (speedup.lower ?? 0) > 1 || (speedup.upper ?? Infinity) < 1;
  const caveat = excludesOne ? ', which chance could give among this many comparisons' : '';
  return formatEstimate(speedup, 'ratio') + caveat;
}

export function verdictText({ verdict, within }: Pick<Comparison, 'verdict' | 'within'>): string {
  return verdict === 'equivalent' ? `equivalent within ${marginText(within!)}` : verdict;
}
