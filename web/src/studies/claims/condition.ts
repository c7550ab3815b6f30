/** What a claim needs of the numbers: a ratio on one side of a bound. */
import { ratioOf, type Quantity } from './quantity.ts';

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
