/**
 * The Shapiro-Wilk test of normality, which jStat lacks, by Royston's approximations (Applied
 * Statistics 44, 1995).
 */
import { sum } from '#core/collections.ts';
import { variance, type Numbers } from './descriptive.ts';
import { normalPValue, normalQuantile } from './distributions.ts';

/** The approximations hold up to here. */
export const MAX_SHAPIRO_WILK_VALUES = 5000;

/** Corrections to the last weight and the one before it, in powers of 1/√n. */
const END_CORRECTIONS = [
  [0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056],
  [0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633],
];

function polynomial(coefficients: number[], x: number): number {
  return coefficients.reduceRight((value, coefficient) => value * x + coefficient, 0);
}

/** Where the value of this rank, from 0, is expected among n normal ones (Blom). */
export function normalScore(rank: number, n: number): number {
  return normalQuantile((rank + 0.625) / (n + 0.25));
}

/** The weights of the upper half, largest first; the lower half mirrors them. */
function weights(n: number): number[] {
  if (n === 3) return [Math.SQRT1_2];
  const squares = (values: number[]): number => 2 * sum(values.map((value) => value * value));
  const scores = Array.from({ length: n >> 1 }, (_, rank) => -normalScore(rank, n));
  const ends = END_CORRECTIONS.slice(0, n > 5 ? 2 : 1).map(
    (correction, i) => scores[i]! / Math.sqrt(squares(scores)) + polynomial(correction, n ** -0.5),
  );
  const middle = scores.slice(ends.length);
  const scale = Math.sqrt((1 - squares(ends)) / squares(middle));
  return [...ends, ...middle.map((score) => score * scale)];
}

function pValue(w: number, n: number): number {
  if (n === 3) return Math.max(0, 1 - (6 / Math.PI) * Math.acos(Math.sqrt(w)));
  const y = Math.log(1 - w);
  if (n > 11) {
    const centre = polynomial([-1.5861, -0.31082, -0.083751, 0.0038915], Math.log(n));
    const spread = Math.exp(polynomial([-0.4803, -0.082676, 0.0030302], Math.log(n)));
    return normalPValue((y - centre) / spread);
  }
  const centre = polynomial([0.544, -0.39978, 0.025054, -0.0006714], n);
  const spread = Math.exp(polynomial([1.3822, -0.77857, 0.062767, -0.0020322], n));
  return normalPValue((-Math.log(0.459 * n - 2.273 - y) - centre) / spread);
}

/** Null for fewer than three values, or equal ones. */
export function shapiroWilk(values: Numbers): { w: number; p: number } | null {
  const n = values.length;
  const spread = variance(values) * (n - 1);
  if (n < 3 || spread === 0) return null;
  const sorted = Float64Array.from(values).sort();
  const slope = sum(weights(n).map((weight, i) => weight * (sorted[n - 1 - i]! - sorted[i]!)));
  const w = Math.min(1, slope ** 2 / spread);
  return { w, p: w === 1 ? 1 : pValue(w, n) };
}
