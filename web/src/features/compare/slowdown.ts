/** How much slower new code is than its base, and whether that passes a threshold. */
import { tQuantile } from '#core/stats/distributions.ts';
import { judgeLogRatios } from '#core/inference/comparison.ts';
import { sumOfMeans, type Contrast } from '#core/stats/contrast.ts';

export type SlowdownVerdict = 'regression' | 'slower' | 'faster' | 'tolerated' | 'unresolved';

export interface JudgedSlowdown {
  slowdown: { value: number; lower: number; upper: number };
  verdict: SlowdownVerdict;
}

/**
 * New time ÷ base time for each cell. "Faster" and "slower" follow the rule of every verdict. The
 * `threshold`, a fraction, is held against 95% bounds, which Bonferroni's adjustment
 * makes hold together: unlike Holm's, it gives bounds and not just tests.
 */
export function judgeSpeedups(
  speedups: Contrast[],
  threshold: number | null,
  tails: 1 | 2,
): JudgedSlowdown[] {
  return judgeLogRatios(speedups).map(({ verdict: direction, alpha }, at) => {
    const { value, standardError, df } = speedups[at]!;
    const tail = alpha / (tails * speedups.length);
    // One replicate has no standard error, and so no bounds.
    const exact = standardError === 0 ? 0 : Infinity;
    const margin = standardError > 0 ? tQuantile(1 - tail, df) * standardError : exact;
    const [lower, upper] = [Math.exp(-value - margin), Math.exp(-value + margin)];
    let verdict: SlowdownVerdict = direction === 'equivalent' ? 'unresolved' : direction;
    if (threshold !== null && lower > 1 + threshold) verdict = 'regression';
    else if (threshold !== null && upper <= 1 + threshold && verdict !== 'faster')
      verdict = 'tolerated';
    return { slowdown: { value: Math.exp(-value), lower, upper }, verdict };
  });
}

/** For saved Runs. Separate runs differ more than the rounds within one, so each counts once. */
export function judgeSlowdowns(
  cells: (readonly [baseLogs: number[], newLogs: number[]])[],
  threshold: number | null,
): JudgedSlowdown[] {
  const speedups = cells.map(([base, next]) => sumOfMeans([base, next.map((log) => -log)]));
  return judgeSpeedups(speedups, threshold, 1);
}
