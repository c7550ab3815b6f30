/** The clock and warm-up experiments, in words and charts. */
import { countOf } from '../../core/report/wording.ts';
import type { XyFigure } from '../../core/report/figure.ts';
import { tableOf } from '../../core/report/tables.ts';
import { formatValue } from '../../core/report/units.ts';
import { median } from '../../core/stats/descriptive.ts';
import type { Readings } from './experiments.ts';

export interface Curve {
  name: string;
  implementation: string;
  timesNs: number[];
}

/** Below this, a slow first batch may be noise. */
const CLEAR_WARM_UP = 1.5;

const time = (ns: number): string => formatValue(ns, 'ns');

export function clockText({ stepNs, calls, ticks, trueNs }: Readings): string {
  const zeros = ticks.filter((count) => count === 0).length;
  const outcome =
    zeros > 0
      ? `${zeros} of ${ticks.length} readings said that ${countOf(calls, 'call')} took no time at all.`
      : `No reading was zero, and one step is ${formatValue(1 / median(ticks), 'share')} of the middle one.`;
  return `This clock moves in steps of ${time(stepNs)}, and one call takes about ${time(trueNs)}. ${outcome}`;
}

export function clockFigure({ stepNs, calls, ticks }: Readings): XyFigure {
  const points = ticks.map((count, at) => ({ x: at + 1, y: (count * stepNs) / calls }));
  const title = `What the clock said, timing ${countOf(calls, 'call')} at once`;
  const x = { label: 'Reading', unit: 'count' } as const;
  const y = { label: 'Apparent time of one call', unit: 'ns' } as const;
  return {
    kind: 'xy',
    title,
    caption: 'Only whole steps of the clock can be read, so short readings fall into rows.',
    x: { ...x, scale: 'linear' },
    y: { ...y, scale: ticks.some(Boolean) ? 'log' : 'linear' },
    series: [{ label: 'Readings', identity: 'rustcrypto', mark: 'points', points }],
    table: tableOf(title, points, [
      [x, (point) => point.x],
      [y, (point) => point.y],
    ]),
  };
}

export function warmUpText({ name, timesNs }: Curve): string {
  const ratio = timesNs[0]! / median(timesNs.slice(timesNs.length / 2));
  const measured = `${name}: a call in the first batch took ${formatValue(ratio, 'ratio')} its later time`;
  return ratio < CLEAR_WARM_UP ? `${measured}, which is no clear warm-up.` : `${measured}.`;
}

export function warmUpFigure(curves: Curve[]): XyFigure {
  const title = 'The first batches in a fresh worker';
  const rows = curves.flatMap(({ name, timesNs }) => timesNs.map((ns, at) => ({ name, ns, at })));
  const x = { label: 'Batch', unit: 'count' } as const;
  const y = { label: 'Time of one call', unit: 'ns' } as const;
  return {
    kind: 'xy',
    title,
    caption: 'AES-GCM on 1 KiB. The code does not change; what the browser has made of it does.',
    x: { ...x, scale: 'linear' },
    y: { ...y, scale: 'log' },
    series: curves.map(({ name, implementation, timesNs }) => ({
      label: name,
      identity: implementation,
      mark: 'line',
      points: timesNs.map((ns, at) => ({ x: at + 1, y: ns })),
    })),
    table: tableOf(title, rows, [
      [{ label: 'Code' }, ({ name }) => name],
      [x, ({ at }) => at + 1],
      [y, ({ ns }) => ns],
    ]),
  };
}
