/** Judges a timed stage. The page and marking use this one rule, and neither counts an open result as a pass. */
import { groupBy } from '#core/collections.ts';
import { tableOf, type ColumnReader, type DataTable } from '#core/document/model.ts';
import { estimateFromLogs, invert } from '#core/inference/comparison.ts';
import type { CellResult } from '#core/inference/results.ts';
import { cellKey, type Cell } from '#core/plan/plan.ts';
import { THROUGHPUT_COLUMN, TIME_COLUMN } from '#core/report/tables.ts';
import type { Contest, Criterion } from './contests.ts';
import type { Failure } from './failure.ts';

export const MOST_LOOKS = 8;
/** Intervals are at 99% and not 95%, since the result is looked at several times. */
const ALPHA_OF_A_LOOK = 0.01;

export interface Result {
  sentence: string;
  table: DataTable;
  /** Null where the code passed. */
  failure: Failure | null;
}

/** The log of a ratio in every worker of every look. */
function logRatios(looks: CellResult[][], { over, under }: Criterion): number[] {
  const fits = (cell: Cell, levels: Partial<Cell>): boolean =>
    Object.entries(levels).every(([field, level]) => cell[field as keyof Cell] === level);
  return looks.flatMap((cells) => {
    const [above, below] = [over, under].map((levels) =>
      cells.find(({ cell }) => fits(cell, levels))!,
    );
    return [...above!.logMeans].map(([worker, log]) => log - below!.logMeans.get(worker)!);
  });
}

function timesTable(looks: CellResult[][], { title, notes }: Contest): DataTable {
  const rows = [...groupBy(looks.flat(), ({ cell }) => cellKey(cell)).values()]
    .map((own) => ({
      ...own[0]!,
      time: estimateFromLogs(own.flatMap(({ logMeans }) => [...logMeans.values()])),
    }))
    .sort((a, b) => a.time.value - b.time.value);
  const detail: ColumnReader<CellResult> = rows[0]!.throughput
    ? [THROUGHPUT_COLUMN, ({ cell, time }) => invert(time, 1000 * cell.messageBytes)]
    : [
        { label: 'Wrong byte' },
        ({ cell }) => (cell.direction === 'leak-first-byte' ? 'first' : 'last'),
      ];
  return tableOf(
    title,
    rows,
    [[{ label: 'Code' }, ({ label }) => label], detail, [TIME_COLUMN, ({ time }) => time]],
    [
      ...notes,
      'These times have 95% intervals. The ratios that decide the stage have 99% intervals.',
    ],
  );
}

/** It passes once every ratio's interval is inside its range, and fails once any is outside. */
export function judge(looks: CellResult[][], contest: Contest): Result {
  const judged = contest.criteria.map((criterion) => {
    const ratio = estimateFromLogs(logRatios(looks, criterion), ALPHA_OF_A_LOOK);
    const [lower, upper] = [ratio.lower ?? 0, ratio.upper ?? Infinity];
    return {
      sentence: criterion.sentence(ratio),
      rule: criterion.rule,
      isMet: lower >= criterion.least && upper <= criterion.most,
      isMissed: upper < criterion.least || lower > criterion.most,
    };
  });
  const measured = { sentence: judged[0]!.sentence, table: timesTable(looks, contest) };
  const missed = judged.find(({ isMissed }) => isMissed);
  if (missed) return { ...measured, failure: { message: `${missed.sentence} ${missed.rule}` } };
  const open = judged.find(({ isMet }) => !isMet);
  if (!open) return { ...measured, failure: null };
  const message = `The timing could not settle it. ${open.sentence} ${open.rule} The code may be close to that limit, or the machine may be busy.`;
  return { ...measured, failure: { message, isUndecided: true } };
}
