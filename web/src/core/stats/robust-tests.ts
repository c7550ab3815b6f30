/** Tests of the ANOVA's assumptions, and tests that do without them. Null where undefined. */
import { sum } from '#core/collections.ts';
import { dot, mean, meanRank, median, variance, type Numbers } from './descriptive.ts';
import { chiSquarePValue, fPValue, tPValue } from './distributions.ts';
import { centreWithin } from './least-squares.ts';
import type { Grouping } from './table.ts';

export interface FTest {
  f: number;
  df1: number;
  df2: number;
  p: number;
}

function fTest(f: number, df1: number, df2: number): FTest | null {
  return Number.isFinite(f) && df1 > 0 ? { f, df1, df2, p: fPValue(f, df1, df2) } : null;
}

function betweenSquares(groups: Numbers[]): number {
  const means = groups.map(mean);
  const sizes = groups.map(({ length }) => length);
  const grand = means[0]! + sum(means.map((own, i) => sizes[i]! * (own - means[0]!))) / sum(sizes);
  return sum(means.map((own, i) => sizes[i]! * (own - grand) ** 2));
}

function withinSquares(groups: Numbers[]): number {
  return sum(groups.map((group) => (group.length > 1 ? variance(group) * (group.length - 1) : 0)));
}

/**
 * Do the groups spread equally? Groups of one or two are left out: their distances from the median
 * are all alike, which would pass for an absence of noise.
 */
export function brownForsythe(groups: Numbers[]): FTest | null {
  const distances = groups
    .filter(({ length }) => length > 2)
    .map((group) => {
      const centre = median(group);
      return new Float64Array(group).map((value) => Math.abs(value - centre));
    });
  const df1 = distances.length - 1;
  const df2 = sum(distances.map(({ length }) => length - 1));
  return fTest(betweenSquares(distances) / df1 / (withinSquares(distances) / df2), df1, df2);
}

/** Do the means differ, whatever the spreads? Every group needs some variance. */
export function welchAnova(groups: Numbers[]): FTest | null {
  const k = groups.length;
  const weights = groups.map((group) => group.length / variance(group));
  const total = sum(weights);
  const means = groups.map(mean);
  const centre = sum(means.map((value, i) => (value * weights[i]!) / total));
  const between = sum(means.map((value, i) => weights[i]! * (value - centre) ** 2)) / (k - 1);
  const lambda = sum(groups.map(({ length }, i) => (1 - weights[i]! / total) ** 2 / (length - 1)));
  const df2 = (k * k - 1) / (3 * lambda);
  return fTest(between / (1 + (2 * (k - 2)) / (3 * df2)), k - 1, df2);
}

/** Do some groups rank higher, whatever the distribution? Ties share their mean rank. */
export function kruskalWallis(groups: Numbers[]): { h: number; df: number; p: number } | null {
  const sorted = new Float64Array(sum(groups.map(({ length }) => length)));
  groups.reduce((start, group) => (sorted.set(group, start), start + group.length), 0);
  sorted.sort();
  const ranks = groups.map((group) =>
    new Float64Array(group).sort().map((value) => meanRank(sorted, value)),
  );
  const between = betweenSquares(ranks);
  // Dividing by the ranks' own variance is the correction for ties.
  const h = between / ((between + withinSquares(ranks)) / (sorted.length - 1));
  const df = groups.length - 1;
  const testable = Number.isFinite(h) && df > 0 && sorted.length > groups.length;
  return testable ? { h, df, p: chiSquarePValue(h, df) } : null;
}

export interface Trend {
  slope: number;
  t: number;
  df: number;
  p: number;
}

/** Smaller than this, t is rounding: the values were already adjusted for x. */
const NO_INFORMATION = 1e-9;

/** One slope of y on x, shared by groups that each have their own level. Null where undefined. */
export function trendWithin(x: Float64Array, y: Float64Array, groups: Grouping): Trend | null {
  const [dx, dy] = [centreWithin(x, groups), centreWithin(y, groups)];
  const slope = dot(dx, dy) / dot(dx, dx);
  const left = dy.map((value, i) => value - slope * dx[i]!);
  const df = x.length - groups.firstRows.length - 1;
  const t = slope / Math.sqrt(dot(left, left) / df / dot(dx, dx));
  return df > 0 && Math.abs(t) > NO_INFORMATION ? { slope, t, df, p: tPValue(t, df) } : null;
}
