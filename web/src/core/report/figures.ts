/** Charts that compare cells: against size, against concurrency, and ranked. */
import { groupBy } from '#core/collections.ts';
import { contenderKey, workloadKey } from '#core/plan/plan.ts';
import { tableOf, pointAt } from '#core/document/model.ts';
import { withNumberedParts } from '#core/document/figure-set.ts';
import type { Axis, BarFigure, Series, XyFigure } from '#core/document/model.ts';
import { distinguish, hasMessage, statusLabels, workloadLabel } from '#core/run/labels.ts';
import type { Report } from './report.ts';
import type { CellResult, WorkloadResult } from '#core/inference/results.ts';
import { rankedTable, THROUGHPUT_COLUMN, TIME_COLUMN } from './tables.ts';

export type Measure = 'throughput' | 'time';

/** More lines than this become another panel. */
const MAX_SERIES = 6;

const MEASURE_AXES: Record<Measure, Omit<Axis, 'scale'>> = {
  throughput: { label: 'Throughput', unit: 'MB/s' },
  time: { label: 'Time per operation', unit: 'ns' },
};

const FIELD_AXES = {
  messageBytes: { label: 'Message size', unit: 'bytes', scale: 'log' },
  aadBytes: { label: 'Associated data', unit: 'bytes', scale: 'linear' },
  workers: { label: 'Workers', unit: 'count', scale: 'linear' },
  inFlight: { label: 'Calls in flight', unit: 'count', scale: 'linear' },
  clients: { label: 'Clients', unit: 'count', scale: 'log' },
} as const satisfies Record<string, Axis>;
type AxisField = keyof typeof FIELD_AXES;

/** One panel where the lines are few; else a panel for each cipher, or for each few lines. */
function panelsOf(cells: CellResult[]): CellResult[][][] {
  const lines = [...groupBy(cells, ({ cell }) => contenderKey(cell)).values()];
  const distinct = (read: (first: CellResult) => string): number =>
    new Set(lines.map(([first]) => read(first!))).size;
  const identitiesClash = distinct(({ identity }) => identity) < lines.length;
  const sets = identitiesClash
    ? [...groupBy(lines, ([first]) => first!.contender.cipherName).values()]
    : [lines];
  return sets.flatMap((set) => {
    const perPanel = Math.ceil(set.length / Math.ceil(set.length / MAX_SERIES));
    return [...groupBy(set, (line) => Math.floor(set.indexOf(line) / perPanel)).values()];
  });
}

function panelFigure(lines: CellResult[][], field: AxisField, measure: Measure): XyFigure {
  const contenders = lines.map(([first]) => first!.contender);
  const sorted = lines.map((line) => line.toSorted((a, b) => a.cell[field] - b.cell[field]));
  const series = sorted.map((line): Series => ({
    ...distinguish(line[0]!.contender, contenders),
    mark: 'line',
    points: line.map((result) => pointAt(result.cell[field], result[measure]!)),
  }));
  const ciphers = new Set(contenders.map(({ cipherName }) => cipherName));
  const setting = workloadLabel(lines[0]![0]!.cell, field);
  const title = ciphers.size === 1 ? `${contenders[0]!.cipherName}: ${setting}` : setting;
  const isChunk = field === 'messageBytes' && lines[0]![0]!.cell.fileBytes > 0;
  const x = { ...FIELD_AXES[field], ...(isChunk && { label: 'Chunk size' }) };
  return {
    kind: 'xy',
    title,
    caption: `${measure === 'time' ? 'Lower' : 'Higher'} is faster. Whiskers are 95% intervals.`,
    x,
    y: { ...MEASURE_AXES[measure], scale: x.scale },
    series,
    table: tableOf(title, sorted.flat(), [
      [{ label: 'Contender' }, ({ contender }) => distinguish(contender, contenders).label],
      [{ label: x.label, unit: x.unit }, ({ cell }) => cell[field]],
      [THROUGHPUT_COLUMN, ({ throughput }) => throughput],
      [TIME_COLUMN, ({ time }) => time],
    ]),
  };
}

/** Small multiples with `field` on the x axis: none where it did not vary. */
export function figuresAgainst(
  cells: CellResult[],
  field: AxisField,
  measure: Measure,
): XyFigure[] {
  const drawable = cells.filter((result) => hasMessage(result.cell) && result[measure]);
  const figures = [
    ...groupBy(drawable, ({ cell }) => workloadKey({ ...cell, [field]: 0 })).values(),
  ]
    .filter((own) => new Set(own.map(({ cell }) => cell[field])).size > 1)
    .flatMap(panelsOf)
    .map((lines) => panelFigure(lines, field, measure));
  return withNumberedParts(figures);
}

export function sizeFigures({ cells }: Report, measure: Measure): XyFigure[] {
  return figuresAgainst(cells, 'messageBytes', measure);
}

/** Against whichever of workers, calls in flight and associated data the plan varied. */
export function scalingFigures({ cells }: Report): XyFigure[] {
  const against = (some: CellResult[], field: AxisField, measure: Measure): XyFigure[] =>
    figuresAgainst(some, field, measure).map((figure) => ({
      ...figure,
      title: `${figure.title}, by ${figure.x.label.toLowerCase()}`,
    }));
  // The charts against workers already show the other cells.
  const fewestWorkers = Math.min(...cells.map(({ cell }) => cell.workers));
  const withFewest = cells.filter(({ cell }) => cell.workers === fewestWorkers);
  return [
    ...against(cells, 'workers', 'throughput'),
    ...against(withFewest, 'inFlight', 'throughput'),
    ...against(cells, 'aadBytes', 'time'),
  ];
}

export function rankedFigure(result: WorkloadResult): BarFigure {
  const measure = result.ranked[0]!.throughput ? 'throughput' : 'time';
  return {
    kind: 'bars',
    title: result.label,
    caption: `${measure === 'time' ? 'Shorter' : 'Longer'} is faster. Whiskers are 95% intervals.`,
    axis: { ...MEASURE_AXES[measure], scale: 'linear' },
    bars: result.ranked.map((cell) => {
      const cautions = statusLabels(cell.contender).filter(
        (one) => !['recommended', 'specialised', 'your code'].includes(one),
      );
      const label = cautions.length > 0 ? `${cell.label} (${cautions.join(', ')})` : cell.label;
      return { label, identity: cell.identity, ...cell[measure]! };
    }),
    table: rankedTable(result),
  };
}
