/**
 * Tests for repeated measures, where each replicate gives one value for each of its cells. A term's
 * error is how far its own effect varies between replicates, so cells may differ in their noise.
 */
import { groupBy, sum } from '#core/collections.ts';
import { mean, dot } from './descriptive.ts';
import type { SparseVector } from './least-squares.ts';
import { groupRows, splitValues, type Factor, type Table } from './table.ts';

/** Replicates that hold the same cells, and so repeat each other. */
export interface ReplicateGroup {
  /** Levels of the replicate's factor. */
  members: number[];
  cells: number[];
}

export interface Replicates {
  factor: Factor;
  /** Each row's combination of the other factors' levels. */
  cellOfRow: Int32Array;
  /** Each replicate's rows, in the order of their cells. */
  rows: number[][];
  groups: ReplicateGroup[];
}

/** What a term's mean square is divided by, and the degrees of freedom of the F that results. */
export interface TermError {
  errorMs: number | null;
  dfNumerator: number;
  dfDenominator: number;
}

export function replicatesOf({ response, factors }: Table, name: string): Replicates {
  const rowCount = response.values.length;
  const factor = factors.find((own) => own.name === name)!;
  const others = factors.filter((own) => own !== factor);
  const cellOfRow = groupRows(others, rowCount).codes;
  const rows = splitValues([...cellOfRow.keys()], groupRows([factor], rowCount));
  for (const own of rows) own.sort((a, b) => cellOfRow[a]! - cellOfRow[b]!);
  const cellsOf = (member: number): number[] => rows[member]!.map((row) => cellOfRow[row]!);
  const alike = groupBy(rows.keys(), (member) => cellsOf(member).join()).values();
  const groups = [...alike].map((members) => ({ members, cells: cellsOf(members[0]!) }));
  return { factor, cellOfRow, rows, groups };
}

/**
 * Each replicate's values less its group's means, scaled up for the variance that those means took.
 * There are none if any replicate has no other to be compared with.
 */
export function deviationsOf(values: Float64Array, { rows, groups }: Replicates): SparseVector[] {
  const deviations: SparseVector[] = [];
  for (const { members, cells } of groups) {
    if (members.length === 1) return [];
    const scale = Math.sqrt(members.length / (members.length - 1));
    const means = cells.map((_, at) => mean(members.map((member) => values[rows[member]![at]!]!)));
    for (const member of members) {
      const own = rows[member]!;
      deviations[member] = own.map((row, at) => [row, scale * (values[row]! - means[at]!)]);
    }
  }
  return deviations;
}

/**
 * Over how many of a term's `df` directions the noise is spread: all where the cells are equally
 * noisy, and one where a single cell dwarfs the rest. `seen` is the number in the sample, which
 * few replicates bias downward. The correction is Huynh and Feldt's.
 */
function noiseDimensions(seen: number, replicateCount: number, df: number): number {
  if (replicateCount === 2) return 1;
  const corrected = (replicateCount * seen - 2) / Math.max(0, replicateCount - 1 - seen);
  return Math.min(df, Math.max(1, corrected));
}

/**
 * `effects` holds each replicate's deviations along the term's `df` directions. Groups keep their
 * own variances, and Box's approximation gives the degrees of freedom. With one df this is the
 * paired t-test for one group, and Welch's for two.
 */
export function errorOfTerm(
  effects: Float64Array[],
  df: number,
  groups: ReplicateGroup[],
): TermError {
  /** The trace of the product of two groups' covariance matrices. */
  const overlap = (a: number[], b: number[]): number =>
    sum(a.map((i) => sum(b.map((j) => dot(effects[i]!, effects[j]!) ** 2))));
  let [total, squares, uncertainty] = [0, 0, 0];
  for (const [at, { members }] of groups.entries()) {
    const variance = sum(members.map((member) => dot(effects[member]!, effects[member]!)));
    if (variance === 0) continue;
    const seen = variance ** 2 / overlap(members, members);
    const ownSquares = variance ** 2 / noiseDimensions(seen, members.length, df);
    const shared = groups.slice(0, at).map((earlier) => overlap(members, earlier.members));
    total += variance;
    squares += ownSquares + 2 * sum(shared);
    uncertainty += ownSquares / (members.length - 1);
  }
  return {
    errorMs: total / df,
    dfNumerator: Math.min(df, total ** 2 / squares),
    dfDenominator: total ** 2 / uncertainty,
  };
}
