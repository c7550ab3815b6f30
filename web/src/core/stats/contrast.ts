/** Student's t for a weighted sum of means, which covers the paired test and Welch's alike. */
import { sum } from '#core/collections.ts';
import { mean, variance, type Estimate, type Numbers } from './descriptive.ts';
import { ALPHA, tPValue, tQuantile } from './distributions.ts';

/** Its interval and p are null where the values say nothing about their own noise. */
export interface Contrast extends Estimate {
  standardError: number;
  df: number;
  /** Two-sided, against zero. */
  p: number | null;
  /** As it stood when someone saw it and chose to gather more data. Absent if it has gained none since. */
  firstLook?: Contrast;
}

/** How many standard errors an interval reaches to either side. */
export function criticalT(df: number, alpha = ALPHA): number {
  return tQuantile(1 - alpha / 2, df);
}

/** The degrees of freedom of a sum of independent variances. For one variance they are its own. */
export function satterthwaiteDf(variances: number[], dfs: number[]): number {
  const total = sum(variances);
  return 1 / sum(variances.map((own, at) => (own / total) ** 2 / dfs[at]!));
}

/**
 * The sum of the means of independent groups, each with a variance of its own. One group of
 * differences is the paired test. Two groups, one of them negated, are Welch's test.
 */
export function sumOfMeans(groups: Numbers[]): Contrast {
  const value = groups.length > 0 ? sum(groups.map(mean)) : NaN;
  const variances = groups.map((group) => variance(group) / group.length);
  const standardError = Math.sqrt(sum(variances));
  const dfs = groups.map(({ length }) => length - 1);
  const df = satterthwaiteDf(variances, dfs);
  if (standardError === 0 && groups.length === 1) {
    // Differences that are all equal leave no doubt.
    const exact = { value, lower: value, upper: value, p: value === 0 ? 1 : 0 };
    return { ...exact, standardError, df: groups[0]!.length - 1 };
  }
  // A lone value has no variance. Unpaired values that are all equal were copied, not measured.
  if (!(standardError > 0)) return { value, lower: null, upper: null, standardError, df, p: null };
  const margin = criticalT(df) * standardError;
  const p = tPValue(value / standardError, df);
  return { value, lower: value - margin, upper: value + margin, standardError, df, p };
}

/** Holm's step-down adjustment of a family of p-values, returned in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const ascending = [...pValues.keys()].sort((a, b) => pValues[a]! - pValues[b]!);
  const adjusted = new Array<number>(pValues.length);
  let highest = 0;
  for (const [rank, index] of ascending.entries()) {
    highest = Math.max(highest, (pValues.length - rank) * pValues[index]!);
    adjusted[index] = Math.min(1, highest);
  }
  return adjusted;
}
