/** Verdicts in words, and who beats whom in tables. */
import { type ColumnReader, type Section, tableOf, type DataTable } from '#core/document/model.ts';
import type { VerdictValue } from '#core/document/model.ts';
import type { Estimate } from '#core/stats/descriptive.ts';
import { type Comparison, invert } from '#core/inference/comparison.ts';
import { formatEstimate, formatValue } from '#core/format/text.ts';
import { compareWithin, type CellResult, type WorkloadResult } from '#core/inference/results.ts';

/** "±2.4%", rounded outward; a margin of 100% or more reads better as a factor. */
export function marginText(within: number): string {
  if (within >= 1) return formatValue(1 + within, 'ratio');
  return `±${Math.ceil(within * 1000 - 1e-9) / 10}%`;
}

/** The same margin after "up to" or "down to", where a sign would be wrong. */
export function boundText(within: number): string {
  return marginText(within).replace('±', '');
}

/** "2.60× faster (2.50–2.70)". */
export function fasterText({ speedup }: Pick<Comparison, 'speedup'>): string {
  return formatEstimate(speedup, 'ratio').replace('×', '× faster');
}

/** The ratio of an unresolved pair. Its own interval can exclude 1 where the family's test does not. */
export function unresolvedRatioText(speedup: Estimate): string {
  const excludesOne = (speedup.lower ?? 0) > 1 || (speedup.upper ?? Infinity) < 1;
  const caveat = excludesOne ? ', which chance could give among this many comparisons' : '';
  return formatEstimate(speedup, 'ratio') + caveat;
}

export function verdictText({ verdict, within }: Pick<Comparison, 'verdict' | 'within'>): string {
  return verdict === 'equivalent' ? `equivalent within ${marginText(within!)}` : verdict;
}

/** The columns that end every table of pairs, which is one family. */
export function verdictColumns(
  ratio = 'A’s speed ÷ B’s',
  verdict = 'Verdict on A',
): ColumnReader<Comparison>[] {
  return [
    [{ label: ratio, unit: 'ratio' }, ({ speedup }) => speedup],
    [
      {
        label: 'p (Holm)',
        unit: 'p',
        help: 'Adjusted by Holm’s method for the number of pairs in this table.',
      },
      ({ p }) => p,
    ],
    [{ label: verdict }, (pair) => (pair.p === null ? 'not tested' : verdictText(pair))],
  ];
}

/** A wider matrix fits neither a screen nor a page. */
const MAX_MATRIX_SIZE = 8;

export const MATRIX_GUIDE =
  'Each entry says how the row fares against the column, with how many times as fast the row is ' +
  'and that ratio’s own 95% interval. Verdicts allow for the number of pairs compared (Holm’s method). ' +
  '“Unresolved” means that the timings cannot tell, not that the two are the same.';

function mirrored(pair: Comparison<CellResult>): Comparison<CellResult> {
  const { a, b, speedup, verdict } = pair;
  const opposite = verdict === 'faster' ? 'slower' : verdict === 'slower' ? 'faster' : verdict;
  return { ...pair, a: b, b: a, speedup: invert(speedup), verdict: opposite };
}

export function matrixTable(workload: WorkloadResult): DataTable {
  const { ranked } = workload;
  const shown = ranked.slice(0, MAX_MATRIX_SIZE);
  const pairs = compareWithin(workload)
    .filter(({ a, b }) => shown.includes(a) && shown.includes(b))
    .flatMap((pair) => [pair, mirrored(pair)]);
  const entry = (row: CellResult, column: CellResult): VerdictValue | null => {
    const pair = pairs.find(({ a, b }) => a === row && b === column);
    return pair ? { verdict: pair.verdict, label: verdictText(pair), speedup: pair.speedup } : null;
  };
  return {
    title: `Who beats whom: ${workload.label}`,
    columns: [{ label: 'Row against column' }, ...shown.map(({ label }) => ({ label }))],
    rows: shown.map((row) => [row.label, ...shown.map((column) => entry(row, column))]),
    notes:
      shown.length < ranked.length
        ? [
            `Only the fastest ${shown.length} of ${ranked.length} are shown. The verdicts allow for the pairs among all ${ranked.length}.`,
          ]
        : [],
  };
}

/** The matrix as numbers, with nobody left out. */
export function pairsTable(workload: WorkloadResult): DataTable {
  return tableOf(`Every pair: ${workload.label}`, compareWithin(workload), [
    [{ label: 'A' }, ({ a }) => a.label],
    [{ label: 'B' }, ({ b }) => b.label],
    ...verdictColumns(),
  ]);
}

export function matrixSection({ workloads }: { workloads: WorkloadResult[] }): Section | null {
  const tables = workloads.filter(({ ranked }) => ranked.length > 1).map(matrixTable);
  if (tables.length === 0) return null;
  return {
    title: 'Who beats whom',
    paragraphs: [MATRIX_GUIDE],
    figures: [],
    tables,
    isDetail: true,
  };
}
