/** A positive number that a claim speaks of, with its replicates, so that formulas keep their noise. */
import { geometricMean, type Timed } from '#core/inference/comparison.ts';
import { combine, type Formula } from '#core/inference/formula.ts';
import { sum } from '#core/collections.ts';
import { type Estimate, mean } from '#core/stats/descriptive.ts';

export interface Quantity extends Pick<Timed, 'byWorker' | 'firstLook'> {
  name: string;
  /** One for each replicate, by which quantities are paired. Empty where nothing was measured. */
  values: Map<number, number>;
  /** A lone figure, such as a published one, which can only be compared as it stands. */
  isPoint: boolean;
  /** Another subject's measurement, which fills a gap in this one's and is no new evidence. */
  borrowed?: boolean;
}

export function point(name: string, value: number | undefined): Quantity {
  return { name, values: new Map(value === undefined ? [] : [[0, value]]), isPoint: true };
}

/** In ns for one operation. */
export function measured(name: string, timed: Timed | undefined): Quantity {
  const values = [...(timed?.logMeans ?? [])].map(([at, log]) => [at, Math.exp(log)] as const);
  const { byWorker, firstLook } = timed ?? {};
  return { name, values: new Map(values), isPoint: false, byWorker, firstLook };
}

/** Its replicates, with `toLog` applied to each. */
export function timedOf({ values, byWorker, firstLook }: Quantity, toLog = Math.log): Timed {
  return {
    logMeans: new Map([...values].map(([at, value]) => [at, toLog(value)])),
    byWorker,
    firstLook,
  };
}

export function isPresent({ values }: Quantity): boolean {
  return values.size > 0;
}

/** Its value is the formula of its parts' values. It is absent if one of them is. */
export function derive(name: string, parts: Quantity[], formula: Formula): Quantity {
  const borrowed = parts.every((part) => part.borrowed);
  const replicated = parts.find(({ isPoint }) => !isPoint);
  if (!parts.every(isPresent)) return point(name, undefined);
  if (!replicated) return { ...point(name, formula(parts.map(valueOf))), borrowed };
  // A point has the same value in every replicate.
  const timed = parts.map((part) =>
    part.isPoint ? timedOf(replicated, () => Math.log(valueOf(part))) : timedOf(part),
  );
  return { ...measured(name, combine(timed, formula)), borrowed };
}

export function ratioOf(a: Quantity, b: Quantity, name = `${a.name} ÷ ${b.name}`): Quantity {
  return derive(name, [a, b], ([above, below]) => above! / below!);
}

/** The way to average ratios: a plain mean of 2 and ½ would be 1.25, and not 1. */
export function geometricMeanOf(name: string, parts: Quantity[]): Quantity {
  return derive(name, parts, (values) => Math.exp(mean(values.map(Math.log))));
}

export function sumOf(name: string, parts: Quantity[]): Quantity {
  return derive(name, parts, sum);
}

/** The geometric mean of the replicates, with its interval; null for an absent quantity. */
export function estimateOf(quantity: Quantity | undefined): Estimate | null {
  const all = [...(quantity?.values.values() ?? [])];
  if (all.length > 1) return geometricMean(timedOf(quantity!));
  return all.length === 1 ? { value: all[0]!, lower: null, upper: null } : null;
}

/** The geometric mean alone; NaN for an absent quantity. */
export function valueOf({ values }: Quantity): number {
  const all = [...values.values()];
  return all.length === 1 ? all[0]! : Math.exp(mean(all.map(Math.log)));
}

/** The smallest first, without any that are absent. */
export function ascending(quantities: Quantity[]): Quantity[] {
  return quantities.filter(isPresent).sort((a, b) => valueOf(a) - valueOf(b));
}

export interface Condition {
  ratio: Quantity;
  relation: '<' | '≤' | '>' | '≥';
  bound: number;
}

export function bounded(
  ratio: Quantity,
  relation: Condition['relation'],
  bound: number,
): Condition[] {
  return [{ ratio, relation, bound }];
}

/** a < bound × b. */
export function below(a: Quantity, b: Quantity, bound = 1): Condition[] {
  return bounded(ratioOf(a, b), '<', bound);
}

/** a > bound × b. */
export function above(a: Quantity, b: Quantity, bound = 1): Condition[] {
  return bounded(ratioOf(a, b), '>', bound);
}

export function between(ratio: Quantity, least: number, most: number): Condition[] {
  return [...bounded(ratio, '≥', least), ...bounded(ratio, '≤', most)];
}

/** a ÷ b is 1 ± the fraction. */
export function within(a: Quantity, b: Quantity, fraction: number): Condition[] {
  return between(ratioOf(a, b), 1 - fraction, 1 + fraction);
}

export function allBelow(lower: Quantity[], higher: Quantity[]): Condition[] {
  return lower.flatMap((a) => higher.flatMap((b) => below(a, b)));
}

/** The largest ÷ the smallest is at most `most`, which is to say that every pair's ratio is. */
export function spreadAtMost(quantities: Quantity[], most: number): Condition[] {
  return quantities.flatMap((a) =>
    quantities.filter((b) => b !== a).flatMap((b) => bounded(ratioOf(a, b), '≤', most)),
  );
}
