/** The comparisons that a Run has not settled, which are what sharpening spends its time on. */
import { isLeakClass } from '#core/operations/operations.ts';
import type { Run } from '#core/run/run.ts';
import type { Contrast } from '#core/stats/contrast.ts';
import { logOfProduct, logRatioOf, type Comparison, type JudgedRatio } from './comparison.ts';
import { leaksAmong } from './leaks.ts';
import { compareWithin, rankWorkloads, timedCells, type CellResult } from './results.ts';

/** A verdict may risk 5% of false alarms: this much on the planned workers, and 1% on added ones. */
const SETTLED_P = 0.04;

export interface Question {
  /** Indices into the Run's cells: those that more workers must time. */
  cells: number[];
  /** The log of the ratio, as it stands. */
  logRatio: Contrast;
  /** The half-width of interval that would settle it, if the estimate did not move. */
  marginNeeded: number;
}

/** Finds a Run's open questions at a precision. A study or Choose brings its own. */
export type OpenQuestions = (run: Run, percent: number) => Question[];

/**
 * Whether a ratio is above or below 1, unless that is decided or a difference of `percent` is ruled
 * out. `judged` is `logRatio` as its family's test found it.
 */
export function unlessSettled(
  cells: number[],
  logRatio: Contrast,
  { p, within }: Pick<JudgedRatio, 'p' | 'within'>,
  percent: number,
): Question[] {
  if ((p ?? 1) < SETTLED_P || (within ?? Infinity) <= percent / 100) return [];
  const size = Math.abs(logRatio.value);
  return [{ cells, logRatio, marginNeeded: Math.max(size, Math.log1p(percent / 100) - size) }];
}

export function unlessPairSettled(pair: Comparison, percent: number): Question[] {
  const cells = [pair.a, pair.b].flatMap(({ sources = [] }) => sources);
  return unlessSettled(cells, logRatioOf(pair.a, pair.b), pair, percent);
}

function unlessNarrow(cells: number[], logRatio: Contrast, percent: number): Question[] {
  const marginNeeded = Math.log1p(percent / 100);
  const margin = (logRatio.upper ?? Infinity) - logRatio.value;
  return margin <= marginNeeded ? [] : [{ cells, logRatio, marginNeeded }];
}

function askOfPairs(
  ask: (pair: Comparison<CellResult>, percent: number) => Question[],
): OpenQuestions {
  return (run, percent) => {
    const cells = timedCells(run);
    const ranked = cells.filter(({ cell }) => !isLeakClass(cell));
    const pairs = [...rankWorkloads(ranked).flatMap(compareWithin), ...leaksAmong(cells)];
    if (pairs.length > 0) return pairs.flatMap((pair) => ask(pair, percent));
    // With nothing to compare, the question is each cell's own time. Only whole workers narrow that.
    const all = cells.map(({ index }) => index);
    return cells.flatMap((cell) => unlessNarrow(all, logOfProduct(cell), percent));
  };
}

/** Which of two contenders that did the same work is the faster. */
export const undecidedPairs = askOfPairs(unlessPairSettled);

/** How much faster it is, for a Run whose pairs are all settled. */
export const widePairs = askOfPairs(({ a, b }, percent) =>
  unlessNarrow([a.index, b.index], logRatioOf(a, b), percent),
);
