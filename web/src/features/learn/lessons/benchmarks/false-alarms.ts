/** Judges races between identical runners. Any winner is a false alarm. */
import { sumOfMeans } from '#core/stats/contrast.ts';
import type { XyFigure } from '#core/document/model.ts';
import { formatValue } from '#core/format/text.ts';
import { ALPHA, binomialCdf } from '#core/stats/distributions.ts';
import { judgeLogRatios, type JudgedRatio } from '#core/inference/comparison.ts';
import type { Trial } from './experiments.ts';
import { timingsFigure } from './readings.ts';

type Method = keyof Trial;

/** In sequence, the usual two-sample t-test; interleaved, a paired one. Both on log times. */
function judge(trial: Trial, method: Method): JudgedRatio {
  const [a, b] = [trial[method].a.map(Math.log), trial[method].b.map(Math.log)];
  const apart = [b, a.map((log) => -log)];
  const paired = [b.map((log, at) => log - a[at]!)];
  return judgeLogRatios([sumOfMeans(method === 'sequential' ? apart : paired)])[0]!;
}

export function winnerOf(trial: Trial, method: Method): 'A' | 'B' | null {
  const { verdict } = judge(trial, method);
  return verdict === 'faster' ? 'A' : verdict === 'slower' ? 'B' : null;
}

/** The chance that an honest test raises at least this many false alarms. */
export function chanceOfAtLeast(alarms: number, trials: number): number {
  return 1 - binomialCdf(alarms - 1, trials, ALPHA);
}

export function falseAlarmText(trials: Trial[]): string[] {
  const [sequential, interleaved] = (['sequential', 'interleaved'] as const).map(
    (method) => trials.filter((trial) => winnerOf(trial, method)).length,
  ) as [number, number];
  const rate = (alarms: number): string =>
    `${alarms} of ${trials.length} (${formatValue((100 * alarms) / trials.length, 'count')}%)`;
  const excessive = (alarms: number): boolean => chanceOfAtLeast(alarms, trials.length) < ALPHA;
  const calm = sequential === 0 ? 'no false alarms' : 'no more false alarms than chance explains';
  return [
    `False alarms: ${rate(sequential)} in sequence, and ${rate(interleaved)} interleaved.`,
    excessive(sequential)
      ? 'An honest test raises 5%. In sequence, this device raised more than chance explains.'
      : `An honest test raises 5%. In sequence, this device showed ${calm}. They come when its speed drifts during a race, so another run or device may differ.`,
    excessive(interleaved)
      ? 'Interleaved, it raised more than expected. That happens by chance in up to one run in twenty; run it again.'
      : 'The interleaved count is in line with 5%.',
  ];
}

/** The sequential race that looked most decisive, in the order that it was timed. */
export function mostMisleading(trials: Trial[]): XyFigure {
  const pOf = (trial: Trial): number => judge(trial, 'sequential').p ?? 1;
  const [trial] = trials.toSorted((x, y) => pOf(x) - pOf(y));
  const { a, b } = trial!.sequential;
  const points = [...a, ...b].map((y, at) => ({ x: at + 1, y }));
  return timingsFigure({
    title: 'The most convincing race in sequence',
    caption: 'A and B are the same function. Any gap between them is the device changing speed.',
    counted: 'Batch, in order',
    y: { label: 'Time of one call', scale: 'log' },
    series: [
      { label: 'A', identity: 'webcrypto', mark: 'points', points: points.slice(0, a.length) },
      { label: 'B', identity: 'rustcrypto', mark: 'points', points: points.slice(a.length) },
    ],
  });
}
