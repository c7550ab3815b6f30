import { mean, variance, type Numbers } from './descriptive.ts';

interface WelchDifference {
  /** The mean of `b` minus the mean of `a`. */
  difference: number;
  standardError: number;
  /** Welch–Satterthwaite; NaN where neither sample varies. */
  df: number;
}

/** For two independent samples whose variances may differ. */
export function welchDifference(a: Numbers, b: Numbers): WelchDifference {
  const [spreadA, spreadB] = [variance(a) / a.length, variance(b) / b.length];
  const spread = spreadA + spreadB;
  return {
    difference: mean(b) - mean(a),
    standardError: Math.sqrt(spread),
    df: spread ** 2 / (spreadA ** 2 / (a.length - 1) + spreadB ** 2 / (b.length - 1)),
  };
}
