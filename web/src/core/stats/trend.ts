import { dot } from './dot.ts';
import { tPValue } from './distributions.ts';
import { centreWithin } from './least-squares.ts';
import type { Grouping } from './table.ts';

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
