/** A lesson's last step: a small Plan, and what its Report says that the fix costs. */
import { allPairs } from '#core/collections.ts';
import type { Parts } from '#core/document/blocks.ts';
import { makePlan, type Cell, type Grid, type Plan } from '#core/plan/plan.ts';
import { compareCells } from '#core/inference/comparison.ts';
import { capitalise } from '#core/format/text.ts';
import { rankedFigure } from '#core/report/figures.ts';
import type { Report } from '#core/report/report.ts';
import type { CellResult } from '#core/inference/results.ts';
import { comparisonText } from '#core/report/verdicts.ts';
import { roundCount, type Run } from '#core/run/run.ts';

export interface Cost {
  plan: Plan;
  /** It starts with the finding, and has no sentence where nothing that it needs was timed. */
  read(report: Report): Parts;
}

/** A cell, and what a sentence calls it. */
export type Subject = Partial<Cell> & { name: string };

const ENOUGH_ROUNDS = 120;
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
    roundCount(last) < ENOUGH_ROUNDS && last.plan.budgetSeconds < LONGER_BUDGET_SECONDS;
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
    return `${capitalise(comparisonText(comparison!, [baseline.name, fix.name], { by: 'time' }))}.`;
  });
}

/** The usual reading: the pairs' prices, over a ranking of each workload that has rivals. */
export function priced(...pairs: [fix: Subject, baseline: Subject][]): Cost['read'] {
  return (report) => [
    prices(report, pairs),
    report.workloads.filter(({ ranked }) => ranked.length > 1).map(rankedFigure),
  ];
}
