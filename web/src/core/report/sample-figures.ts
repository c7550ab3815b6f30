/** Charts of one cell's raw samples. */
import { nsPerOp, type Sample } from '#core/run/run.ts';
import { type Point, type Series, type XyFigure, tableOf } from '#core/document/model.ts';
import { workloadLabel } from '#core/run/labels.ts';
import { OUTLIER_RULE, outliersAmong, type CellResult } from '#core/inference/results.ts';

export const TIME_AXIS = { label: 'Time per operation', unit: 'ns', scale: 'linear' } as const;

/** The middle and the count of each bin. A value at the upper end counts in the last. */
export function histogram(values: number[], least: number, width: number, length: number): Point[] {
  const bins = Array.from({ length }, (_, at) => ({ x: least + (at + 0.5) * width, y: 0 }));
  for (const value of values) {
    bins[width === 0 ? 0 : Math.min(length - 1, Math.floor((value - least) / width))]!.y++;
  }
  return bins;
}

export function distributionFigure({ cell, label, identity, samples }: CellResult): XyFigure {
  const times = samples.map(nsPerOp);
  const least = Math.min(...times);
  const range = Math.max(...times) - least;
  const binCount = range === 0 ? 1 : Math.min(40, Math.ceil(3 * Math.sqrt(times.length)));
  const width = range / binCount;
  const bins = histogram(times, least, width, binCount);
  const title = `Distribution: ${label}`;
  return {
    kind: 'xy',
    title,
    caption: `${workloadLabel(cell)}. A tail to the right comes from interruptions. Two humps mean that the device or the compiled code ran at two speeds.`,
    x: TIME_AXIS,
    y: { label: 'Samples', unit: 'count', scale: 'linear' },
    series: [{ label, identity, mark: 'columns', points: bins }],
    table: tableOf(title, bins, [
      [{ label: 'From', unit: 'ns' }, ({ x }) => x - width / 2],
      [{ label: 'To', unit: 'ns' }, ({ x }) => x + width / 2],
      [{ label: 'Samples', unit: 'count' }, ({ y }) => y],
    ]),
  };
}

export function timeOrderFigure({ cell, label, identity, samples }: CellResult): XyFigure {
  const outliers = outliersAmong(samples);
  const seriesOf = (label: string, identity: string, own: Sample[]): Series => ({
    label,
    identity,
    mark: 'points',
    points: own.map((sample) => ({ x: sample.round, y: nsPerOp(sample) })),
  });
  const ordinary = samples.filter((sample) => !outliers.has(sample));
  const title = `In time order: ${label}`;
  return {
    kind: 'xy',
    title,
    caption: `${workloadLabel(cell)}. A slope means that the speed drifted. A step usually marks the start of a new worker.`,
    x: { label: 'Round', unit: 'count', scale: 'linear' },
    y: TIME_AXIS,
    series: [
      seriesOf(label, identity, ordinary),
      ...(outliers.size > 0 ? [seriesOf('Outlier (kept)', 'outlier', [...outliers])] : []),
    ],
    table: tableOf(title, samples, [
      [{ label: 'Round', unit: 'count' }, ({ round }) => round],
      [{ label: 'Worker', unit: 'count' }, ({ worker }) => worker],
      [{ label: 'Operations', unit: 'count' }, ({ iterations }) => iterations],
      [{ label: 'Time', unit: 'ns' }, nsPerOp],
      [{ label: 'Outlier', help: OUTLIER_RULE }, (sample) => (outliers.has(sample) ? 'yes' : null)],
    ]),
  };
}
