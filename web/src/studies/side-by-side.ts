/** Published numbers beside measured ones. The hardware differs, so they meet as ratios and ranks. */
import type { Section } from '../core/report/section.ts';
import type { Column, DataTable, TableValue } from '../core/report/data-table.ts';
import type { Axis, Bar, BarFigure, XyFigure } from '../core/report/figure.ts';
import { boundsOf } from '../core/report/figures.ts';
import { tableOf } from '../core/report/tables.ts';
import { formatValue, type Unit } from '../core/report/units.ts';
import { ascending, estimateOf, isPresent, ratioOf, valueOf } from './claims/quantity.ts';
import type { Quantity } from './claims/quantity.ts';
import type { StudySection } from './study.ts';
import type { Size, Subject, Variant, Way } from './subject.ts';

/** `here` is null until something has been measured. */
export interface Pairing {
  published: Subject;
  here: Subject | null;
}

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

/** One set of sections for each measured subject, or one for the published numbers alone. */
export function sectionsBeside(
  published: Subject,
  measured: Subject[],
  sections: (pairing: Pairing) => Section[],
): StudySection[] {
  if (measured.length === 0) return sections({ published, here: null });
  return measured.flatMap((here) =>
    sections({ published, here }).map((section) => ({ ...section, subject: here.label })),
  );
}

export function subjectsOf({ published, here }: Pairing): Subject[] {
  return here ? [published, here] : [published];
}

export function scaleNotes(here: Subject | null): string[] {
  if (!here || here.divisor === 1) return [];
  return [`Here every size is the published one ÷ ${formatValue(here.divisor, 'count')}.`];
}

/** For the finding, since a claim about large files may have been judged on small ones. */
export function scaleCautions(measured: Subject[]): string[] {
  const scaled = measured.find(({ divisor }) => divisor > 1);
  if (!scaled) return [];
  return [
    `The quick form divides every size by ${formatValue(scaled.divisor, 'count')}, so claims about large ` +
      'files are judged on their small stand-ins. The full form uses the true sizes.',
  ];
}

interface Standing {
  quantity: Quantity;
  relative: Quantity;
  rank: number;
}

function standings(entries: Quantity[], { best }: Measure): (Standing | null)[] {
  const ranked = best === 'lowest' ? ascending(entries) : ascending(entries).reverse();
  const values = ranked.map(valueOf);
  return entries.map((quantity) => {
    if (!isPresent(quantity)) return null;
    const rank = values.indexOf(valueOf(quantity)) + 1;
    const relative = ratioOf(quantity, ranked[0]!);
    // The leader's ratio to itself is 1 by definition, and has no interval.
    if (quantity === ranked[0]) relative.values = new Map([[0, 1]]);
    return { quantity, relative, rank };
  });
}

interface Line {
  setting: string;
  name: string;
  published: Standing;
  here: Standing | null;
}

function linesOf(contests: Contest[], measure: Measure, { published, here }: Pairing): Line[] {
  return contests.flatMap(({ setting, entries }) => {
    const own = here && standings(entries(here), measure);
    return standings(entries(published), measure).map((standing, at) => ({
      setting,
      name: standing!.quantity.name,
      published: standing!,
      here: own?.[at] ?? null,
    }));
  });
}

export function standingsTable(
  title: string,
  contests: Contest[],
  measure: Measure,
  pairing: Pairing,
): DataTable {
  const side = (
    key: 'published' | 'here',
    labels: string[],
  ): [Column, (line: Line) => TableValue][] => [
    [
      { label: labels[0]!, unit: measure.unit },
      (line) => line[key] && estimateOf(line[key].quantity),
    ],
    [
      {
        label: labels[1]!,
        unit: 'ratio',
        help: `Its ${measure.label} ÷ the ${measure.best} from the same source.`,
      },
      (line) => line[key] && estimateOf(line[key].relative),
    ],
    [{ label: labels[2]!, unit: 'count' }, (line) => line[key]?.rank ?? null],
  ];
  const rankNote = 'Ranks follow the estimates; where intervals overlap, neighbours may swap.';
  return tableOf(
    title,
    linesOf(contests, measure, pairing),
    [
      [{ label: 'Setting' }, ({ setting }) => setting || null],
      [{ label: 'Cipher' }, ({ name }) => name],
      ...side('published', ['Published', 'Pub. ratio', 'Pub. rank']),
      ...side('here', ['Measured', 'Ratio', 'Rank']),
    ],
    pairing.here ? [rankNote, ...scaleNotes(pairing.here)] : [],
  );
}

export function barOf(label: string, subject: Subject, quantity: Quantity): Bar[] {
  const estimate = estimateOf(quantity);
  if (!estimate) return [];
  const { identity } = subject;
  const source = identity === 'published' ? 'published' : 'measured';
  return [{ label: `${label}, ${source}`, identity, value: estimate.value, ...boundsOf(estimate) }];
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
  const scale = Math.max(...values) / Math.min(...values) > 30 ? 'log' : 'linear';
  const faster = measure.best === 'lowest' ? 'Shorter' : 'Longer';
  return {
    kind: 'bars',
    title,
    caption: `Each ${measure.label} ÷ the ${measure.best} from the same source. ${faster} is better.`,
    axis: { label: `Relative to the ${measure.best}`, unit: 'ratio', scale },
    bars,
    table: standingsTable(title, [{ ...contest, setting: '' }], measure, pairing),
  };
}

export function timeBySizeFigure(
  subject: Subject,
  variants: Variant[],
  way: Way,
  sizes: Size[],
): XyFigure {
  const title = `Time to ${way}: ${subject.label}`;
  const x: Axis = { label: 'Size', unit: 'bytes', scale: 'log' };
  const lines = variants
    .map((variant) => ({
      variant,
      times: sizes.flatMap((size) => {
        const time = estimateOf(subject.time(variant, way, size));
        return time ? [{ label: variant.label, bytes: size.bytes / subject.divisor, time }] : [];
      }),
    }))
    .filter(({ times }) => times.length > 0);
  return {
    kind: 'xy',
    title,
    caption: `Lower is faster.${subject.run ? ' Whiskers are 95% intervals.' : ''}`,
    x,
    y: { label: 'Time', unit: 'ns', scale: 'log' },
    series: lines.map(({ variant, times }) => ({
      label: variant.label,
      identity: `${variant.cipher}/${variant.keyBits}`,
      mark: 'line',
      points: times.map(({ bytes, time }) => ({ x: bytes, y: time.value, ...boundsOf(time) })),
    })),
    table: tableOf(
      title,
      lines.flatMap(({ times }) => times),
      [
        [{ label: 'Cipher' }, ({ label }) => label],
        [{ label: x.label, unit: 'bytes' }, ({ bytes }) => bytes],
        [{ label: 'Time', unit: 'ns' }, ({ time }) => time],
      ],
    ),
  };
}
