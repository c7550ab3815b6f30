/** What the studies that time several ciphers on several sizes have in common. */
import { pointAt, xyFigure, type Series, type Axis, type XyFigure } from '#core/document/model.ts';
import type { Case, Needs } from './claims/case.ts';
import { estimateOf, type Quantity } from './claims/quantity.ts';
import { subjectsOf, type Pairing } from './subject.ts';
import type { Contest } from './standings.ts';
import { BOTH_WAYS, sizeText, type Size, type Subject, type Variant, type Way } from './subject.ts';

/** The times of some ciphers at one size, in one direction. */
export type Times = (variants: Variant[]) => Quantity[];
export type Ranking = (times: Times, way: Way) => Needs;

export function timesAt(subject: Subject, way: Way, size: Size): Times {
  return (variants) => variants.map((variant) => subject.time(variant, way, size));
}

/** A case for each size in each direction. `suffix` ends each label. */
export function atSizes(
  sizes: Size[],
  ways: readonly Way[],
  needs: Ranking,
  suffix = '',
): (subject: Subject) => Case[] {
  return (subject) =>
    sizes.flatMap((size) =>
      ways.map((way) => ({
        label: `${sizeText(subject, size)}, ${way}${suffix}`,
        conditions: needs(timesAt(subject, way, size), way),
      })),
    );
}

export function timeContest(setting: string, variants: Variant[], way: Way, size: Size): Contest {
  return { setting, entries: (subject) => timesAt(subject, way, size)(variants) };
}

function timeBySizeFigure(
  subject: Subject,
  variants: Variant[],
  way: Way,
  sizes: Size[],
): XyFigure {
  const series = variants.flatMap((variant): Series[] => {
    const points = sizes.flatMap((size) => {
      const time = estimateOf(subject.time(variant, way, size));
      return time ? [pointAt(size.bytes / subject.divisor, time)] : [];
    });
    const identity = `${variant.cipher}/${variant.keyBits}`;
    return points.length > 0 ? [{ label: variant.label, identity, mark: 'line', points }] : [];
  });
  const title = `Time to ${way}: ${subject.label}`;
  const caption = `Lower is faster.${subject.run ? ' Whiskers are 95% intervals.' : ''}`;
  const x: Axis = { label: 'Size', unit: 'bytes', scale: 'log' };
  // The hardware differs, so the two get labels of their own and no shared axis.
  const y: Axis = {
    label: subject.run ? 'Measured time' : 'Published time',
    unit: 'ns',
    scale: 'log',
  };
  return xyFigure({ title, caption, x, y, series }, 'Cipher', 'Time');
}

/** For each direction, the published chart and then the measured one. */
export function timeBySizeFigures(
  pairing: Pairing,
  variantsOf: (subject: Subject) => Variant[],
  sizes: Size[],
): XyFigure[] {
  return BOTH_WAYS.flatMap((way) =>
    subjectsOf(pairing).map((subject) =>
      timeBySizeFigure(subject, variantsOf(subject), way, sizes),
    ),
  );
}
