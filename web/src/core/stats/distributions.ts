/**
 * Tail probabilities and quantiles, on jStat. Upper tails are computed directly, because
 * `1 - cdf` loses every digit below 1e-16.
 */
import jStat from 'jstat';
import { memoised, sum } from '#core/collections.ts';

/** The rate of false alarms that every test allows. */
export const ALPHA = 0.05;

// A report asks for the same few critical values once for every cell or pair.
const criticalValues = new Map<string, number>();

/** Where a falling tail probability meets `alpha`. jStat's own inverses throw or stop early. */
function criticalValue(name: string, tail: (x: number) => number, alpha: number): number {
  const key = `${name} ${alpha}`;
  if (criticalValues.has(key)) return criticalValues.get(key)!;
  let [low, high] = [0, 1];
  while (tail(high) > alpha && high < 1e300) [low, high] = [high, high * 2];
  while (high - low > high * 1e-12) {
    const middle = (low + high) / 2;
    if (tail(middle) > alpha) low = middle;
    else high = middle;
  }
  criticalValues.set(key, high);
  return high;
}

/** P(F > f). */
export function fPValue(f: number, df1: number, df2: number): number {
  return jStat.ibeta(df2 / (df2 + df1 * f), df2 / 2, df1 / 2);
}

export function fCritical(alpha: number, df1: number, df2: number): number {
  return criticalValue(`F ${df1} ${df2}`, (f) => fPValue(f, df1, df2), alpha);
}

/** Two-sided. */
export function tPValue(t: number, df: number): number {
  return fPValue(t * t, 1, df);
}

export function tQuantile(p: number, df: number): number {
  return p === 0.5 ? 0 : Math.sign(p - 0.5) * Math.sqrt(fCritical(2 * Math.min(p, 1 - p), 1, df));
}

export function binomialCdf(successes: number, trials: number, rate: number): number {
  return jStat.binomial.cdf(successes, trials, rate);
}

export function normalQuantile(p: number): number {
  return jStat.normal.inv(p, 0, 1);
}

/** P(χ² > x), as the limit of F: jStat has no upper incomplete gamma function. */
export function chiSquarePValue(x: number, df: number): number {
  const tail = 1 - jStat.lowRegGamma(df / 2, x / 2);
  return tail > 1e-4 ? tail : fPValue(x / df, df, 1e9);
}

export function chiSquareQuantile(p: number, df: number): number {
  return jStat.chisquare.inv(p, df);
}

/** P(Z > z). */
export function normalPValue(z: number): number {
  return z > 4 ? chiSquarePValue(z * z, 1) / 2 : jStat.erfc(z / Math.SQRT2) / 2;
}

/** Below this, jStat's integral of the studentized range loses the tail, and below 2 it gives NaN. */
const FEW_DF = 12;

function grid(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.round((to - from) / step) + 1 }, (_, at) => from + at * step);
}

/**
 * Possible ranges of `groups` standard normal values, each with its probability. Both integrands are
 * smooth and vanish at their ends, where equal steps are accurate to many digits.
 */
const rangesOfNormals = memoised((groups: number) => {
  const [logStep, midpointStep] = [0.05, 0.1];
  const midpoints = grid(-6, 6, midpointStep);
  return grid(-10, 3, logStep).map((logRange) => {
    const range = Math.exp(logRange);
    // Two values are the ends of the range, and all the others lie between them.
    const densities = midpoints.map((midpoint) => {
      const [low, high] = [midpoint - range / 2, midpoint + range / 2];
      const between = (jStat.erfc(low / Math.SQRT2) - jStat.erfc(high / Math.SQRT2)) / 2;
      return (Math.exp(-(low ** 2 + high ** 2) / 2) / (2 * Math.PI)) * between ** (groups - 2);
    });
    const density = groups * (groups - 1) * sum(densities) * midpointStep;
    return { range, probability: density * range * logStep };
  });
});

/** Q passes q when the estimate of the standard deviation falls below range ÷ q. */
function rangeTailOnFewDf(q: number, groups: number, df: number): number {
  return sum(
    rangesOfNormals(groups).map(
      ({ range, probability }) =>
        probability * jStat.lowRegGamma(df / 2, (df * (range / q) ** 2) / 2),
    ),
  );
}

/**
 * P(Q > q) for the range of `groups` means. The truth lies between the t-test of one pair and its
 * Bonferroni multiple; keeping within those makes two groups exact and keeps tiny values from
 * becoming 0.
 */
export function studentizedRangePValue(q: number, groups: number, df: number): number {
  const onePair = tPValue(q / Math.SQRT2, df);
  const bonferroni = Math.min(1, (onePair * groups * (groups - 1)) / 2);
  if (groups === 2 || onePair === 1 || bonferroni < 1e-7) return bonferroni;
  const tail = df < FEW_DF ? rangeTailOnFewDf(q, groups, df) : 1 - jStat.tukey.cdf(q, groups, df);
  return Math.min(bonferroni, Math.max(onePair, tail));
}

export function studentizedRangeCritical(alpha: number, groups: number, df: number): number {
  return criticalValue(`Q ${groups} ${df}`, (q) => studentizedRangePValue(q, groups, df), alpha);
}
