/** A lesson's last step: a small Plan, and what its Report says that the fix costs. */
import { allPairs } from '#core/collections.ts';
import { FULL_ROUNDS } from '#core/measure/schedule.ts';
import { makePlan, type Cell, type Grid, type Plan } from '#core/plan/plan.ts';
import { compareCells, type Comparison } from '#core/inference/comparison.ts';
import { marginText, unresolvedRatioText } from '#core/report/verdicts.ts';
import { capitalise, formatEstimate } from '#core/format/text.ts';
import type { DataTable, Figure } from '#core/document/model.ts';
import { rankedFigure } from '#core/report/figures.ts';
import type { Report } from '#core/report/report.ts';
import type { CellResult } from '#core/inference/results.ts';
import { roundCount, type Run } from '#core/run/run.ts';

export interface Reading {
  /** The first is the finding. Empty where nothing that it needs was timed. */
  sentences: string[];
  figures: Figure[];
  tables?: DataTable[];
}

export interface Cost {
  plan: Plan;
  read(report: Report): Reading;
}

/** A cell, and what a sentence calls it. */
export type Subject = Partial<Cell> & { name: string };

const BUDGET_SECONDS = 4;
const LONGER_BUDGET_SECONDS = 20;

/** Stock Rust unless a grid says otherwise, so that like is compared with like. */
export function lessonPlan(...grids: Partial<Grid>[]): Plan {
  return makePlan(
    grids.map((grid) => ({ implementations: ['rustcrypto'], ...grid })),
    { budgetSeconds: BUDGET_SECONDS },
  );
}

/** A slow device spends most of a first run on starting workers, so the next run may take longer. */
export function nextMeasurement(plan: Plan, last: Run | undefined): { plan: Plan; label: string } {
  if (last?.status !== 'complete') return { plan, label: 'Measure' };
  const wasCutShort =
    roundCount(last) < FULL_ROUNDS && last.plan.budgetSeconds < LONGER_BUDGET_SECONDS;
  return {
    plan: { ...plan, budgetSeconds: LONGER_BUDGET_SECONDS },
    label: wasCutShort ? 'Measure for longer' : 'Measure again',
  };
}

export function findCell({ cells }: Report, wanted: Partial<Subject>): CellResult | undefined {
  const levels = Object.entries(wanted).filter(([field]) => field !== 'name');
  return cells.find(({ cell }) =>
    levels.every(([field, level]) => cell[field as keyof Cell] === level),
  );
}

/** The comparison is of the baseline against the fix, so its ratio is the fix's share of time. */
function priceText(fix: string, baseline: string, comparison: Comparison): string {
  const ratio = formatEstimate(comparison.speedup, 'ratio');
  const subject = capitalise(fix);
  switch (comparison.verdict) {
    case 'faster':
      return `${subject} is slower: it takes ${ratio} the time of ${baseline}.`;
    case 'slower':
      return `${subject} is faster: it takes ${ratio} the time of ${baseline}.`;
    case 'equivalent':
      return `${subject} and ${baseline} are equivalent within ${marginText(comparison.within!)}.`;
    case 'unresolved':
      return `This run cannot tell ${fix} from ${baseline}: the ratio of their times is ${unresolvedRatioText(comparison.speedup)}.`;
  }
}

/**
 * A sentence for each pair that was timed. Two rivals get the verdict that their workload's table
 * gives them, among all its pairs. Any other pair is judged among the pairs asked for.
 */
export function prices(report: Report, pairs: [fix: Subject, baseline: Subject][]): string[] {
  const timed = pairs.flatMap(([fix, baseline]) => {
    const [a, b] = [findCell(report, baseline), findCell(report, fix)];
    return a && b ? [{ fix, baseline, cells: [a, b] as const }] : [];
  });
  return timed.map(({ fix, baseline, cells }) => {
    const hasBoth = (some: readonly CellResult[]): boolean => cells.every((c) => some.includes(c));
    const rivals = report.workloads.map(({ ranked }) => ranked).find(hasBoth);
    const family = rivals ? allPairs(rivals) : timed.map((pair) => pair.cells);
    const [comparison] = compareCells([cells, ...family.filter((pair) => !hasBoth(pair))]);
    return priceText(fix.name, baseline.name, comparison!);
  });
}

/** The usual reading: the pairs' prices, over a ranking of each workload that has rivals. */
export function priced(...pairs: [fix: Subject, baseline: Subject][]): Cost['read'] {
  return (report) => ({
    sentences: prices(report, pairs),
    figures: report.workloads.filter(({ ranked }) => ranked.length > 1).map(rankedFigure),
  });
}
