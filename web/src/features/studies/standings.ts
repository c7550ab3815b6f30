/** Published numbers beside measured ones. The hardware differs, so they meet as ratios and ranks. */
import { tableOf, type ColumnReader, type DataTable } from '#core/document/model.ts';
import { isDwarfedByWhisker } from '#core/document/figure-set.ts';
import type { Bar, BarFigure } from '#core/document/model.ts';
import type { Unit } from '#core/format/text.ts';
import { ascending, estimateOf, point, ratioOf, valueOf } from './claims/quantity.ts';
import type { Quantity } from './claims/quantity.ts';
import { measuredNotes, subjectsOf, type Pairing, type Subject } from './subject.ts';

export interface Measure {
  label: string;
  unit: Unit;
  best: 'lowest' | 'highest';
}

/** Quantities that are ranked against each other. */
export interface Contest {
  /** What they share, such as a size and a direction. Empty where there is one contest. */
  setting: string;
  entries(subject: Subject): Quantity[];
}

export const TIME: Measure = { label: 'time', unit: 'ns', best: 'lowest' };

interface Standing {
  quantity: Quantity;
  relative: Quantity;
  rank: number;
}

/** One entry of a contest, among the published numbers and among the measured ones. */
interface Line {
  setting: string;
  name: string;
  published: Standing;
  here?: Standing;
}

function standings(entries: Quantity[], { best }: Measure): (Standing | undefined)[] {
  const ranked = best === 'lowest' ? ascending(entries) : ascending(entries).reverse();
  return entries.map((quantity) => {
    const rank = ranked.findIndex((other) => valueOf(other) === valueOf(quantity)) + 1;
    if (rank === 0) return undefined;
    // The leader's ratio to itself is 1 by definition, and has no interval.
    const relative = quantity === ranked[0] ? point('', 1) : ratioOf(quantity, ranked[0]!);
    return { quantity, relative, rank };
  });
}

function linesOf(contests: Contest[], measure: Measure, pairing: Pairing): Line[] {
  return contests.flatMap(({ setting, entries }) => {
    const [published, here] = subjectsOf(pairing).map((own) => standings(entries(own), measure));
    return entries(pairing.published).map(({ name }, at) => ({
      setting,
      name,
      published: published![at]!,
      here: here?.[at],
    }));
  });
}

export function standingsTable(
  title: string,
  contests: Contest[],
  measure: Measure,
  pairing: Pairing,
): DataTable {
  const help = `Its ${measure.label} ÷ the ${measure.best} ${measure.label}. Published and measured numbers are each compared among themselves.`;
  const side = (key: 'published' | 'here', [own, ratio, rank]: string[]): ColumnReader<Line>[] => [
    [{ label: own!, unit: measure.unit }, (line) => estimateOf(line[key]?.quantity)],
    [{ label: ratio!, unit: 'ratio', help }, (line) => estimateOf(line[key]?.relative)],
    [{ label: rank!, unit: 'count' }, (line) => line[key]?.rank ?? null],
  ];
  const rankNote =
    'Ranks take no account of noise. The claims’ verdicts say which gaps are larger than chance would give.';
  return tableOf(
    title,
    linesOf(contests, measure, pairing),
    [
      [{ label: 'Setting' }, ({ setting }) => setting || null],
      [{ label: 'Cipher' }, ({ name }) => name],
      ...side('published', ['Published', 'Pub. ratio', 'Pub. rank']),
      ...side('here', ['Measured', 'Ratio', 'Rank']),
    ],
    pairing.here ? [...measuredNotes(pairing), rankNote] : [],
  );
}

export function barOf(label: string, subject: Subject, quantity: Quantity): Bar[] {
  const estimate = estimateOf(quantity);
  if (!estimate) return [];
  const { identity } = subject;
  const source = identity === 'published' ? 'published' : 'measured';
  return [{ label: `${label}, ${source}`, identity, ...estimate }];
}

export function standingsFigure(
  title: string,
  contest: Contest,
  measure: Measure,
  pairing: Pairing,
): BarFigure {
  const bars = linesOf([contest], measure, pairing).flatMap(({ name, published, here }) => [
    ...barOf(name, pairing.published, published.relative),
    ...(here ? barOf(name, pairing.here!, here.relative) : []),
  ]);
  const values = bars.map(({ value }) => value);
  const isWide = Math.max(...values) / Math.min(...values) > 30 || isDwarfedByWhisker(bars);
  const faster = measure.best === 'lowest' ? 'Shorter' : 'Longer';
  const reading = `Each ${measure.label} is divided by the ${measure.best}, separately for published and measured numbers. ${faster} is better.`;
  return {
    kind: 'bars',
    title,
    caption: [reading, ...measuredNotes(pairing)].join(' '),
    axis: {
      label: `Relative to the ${measure.best}`,
      unit: 'ratio',
      scale: isWide ? 'log' : 'linear',
    },
    bars,
    table: standingsTable(title, [{ ...contest, setting: '' }], measure, pairing),
  };
}
