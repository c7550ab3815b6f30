/**
 * Fits a design with a mean of its own for each stratum. The strata are absorbed, not coded as
 * columns, so a block may have any number of levels; one stratum is the plain intercept.
 */
import { factorize, solve, type Equations, type Factorization } from './cholesky.ts';
import { sum } from '#core/collections.ts';
import { mean } from './descriptive.ts';
import type { Design } from './design.ts';
import { splitMeasurements, splitValues, type Grouping } from './table.ts';

/** A value for some rows, and zero for the rest. */
export type SparseVector = [row: number, value: number][];

export interface Fit {
  equations: Equations;
  factorization: Factorization;
  residuals: Float64Array;
  /** Independent coefficients, the strata's means included. */
  rank: number;
}

export function centreWithin(values: Float64Array, strata: Grouping): Float64Array {
  const means = splitMeasurements(values, strata).map(mean);
  return values.map((value, row) => value - means[strata.codes[row]!]!);
}

function addOuterProduct(
  gram: Float64Array[],
  columns: number[],
  values: number[],
  weight: number,
): void {
  for (const [i, column] of columns.entries()) {
    const row = gram[column]!;
    const scaled = weight * values[i]!;
    for (let j = 0; j < columns.length; j++) {
      if (columns[j]! <= column) row[columns[j]!]! += scaled * values[j]!;
    }
  }
}

/** Takes each stratum's mean out of every column. */
function absorb(gram: Float64Array[], { cells, entries }: Design, strata: Grouping): void {
  const totals = new Float64Array(gram.length);
  const seenIn = new Int32Array(gram.length).fill(-1);
  for (const [stratum, members] of splitValues(cells.codes, strata).entries()) {
    const touched: number[] = [];
    const counts = new Map<number, number>();
    for (const cell of members) counts.set(cell, (counts.get(cell) ?? 0) + 1);
    for (const [cell, count] of counts) {
      const { columns, signs } = entries[cell]!;
      for (let i = 0; i < columns.length; i++) {
        const column = columns[i]!;
        if (seenIn[column] !== stratum) {
          seenIn[column] = stratum;
          totals[column] = 0;
          touched.push(column);
        }
        totals[column]! += count * signs[i]!;
      }
    }
    const values = touched.map((column) => totals[column]!);
    addOuterProduct(gram, touched, values, -1 / members.length);
  }
}

function normalEquations(design: Design, centred: Float64Array, strata: Grouping): Equations {
  const gram = Array.from({ length: design.columnCount }, (_, i) => new Float64Array(i + 1));
  const response = new Float64Array(design.columnCount);
  for (const [cell, values] of splitMeasurements(centred, design.cells).entries()) {
    const { columns, signs } = design.entries[cell]!;
    const total = mean(values) * values.length;
    columns.forEach((column, i) => (response[column]! += signs[i]! * total));
    addOuterProduct(gram, columns, signs, values.length);
  }
  const scale = Float64Array.from(gram, (row, i) => row[i]!);
  absorb(gram, design, strata);
  return { gram, responses: [response], scale };
}

/** X'v, with the columns of X centred within strata, for vectors that each lie in one stratum. */
function sparseResponses(
  design: Design,
  vectors: SparseVector[],
  strata: Grouping,
): Float64Array[] {
  if (vectors.length === 0) return [];
  const project = (vector: SparseVector): Float64Array => {
    const totals = new Float64Array(design.columnCount);
    for (const [row, value] of vector) {
      const { columns, signs } = design.entries[design.cells.codes[row]!]!;
      columns.forEach((column, i) => (totals[column]! += signs[i]! * value));
    }
    return totals;
  };
  const columnMeans = splitValues([...strata.codes.keys()], strata).map((rows) =>
    project(rows.map((row) => [row, 1 / rows.length])),
  );
  return vectors.map((vector) => {
    const means = columnMeans[strata.codes[vector[0]![0]]!]!;
    const total = sum(vector.map(([, value]) => value));
    return project(vector).map((product, column) => product - total * means[column]!);
  });
}

/** The `further` responses are not fitted, but go through the same equations as `values`. */
export function fitLeastSquares(
  design: Design,
  values: Float64Array,
  strata: Grouping,
  further: SparseVector[] = [],
): Fit {
  const centred = centreWithin(values, strata);
  const equations = normalEquations(design, centred, strata);
  equations.responses.push(...sparseResponses(design, further, strata));
  const factorization = factorize(equations);
  const coefficients = solve(factorization, design.columnCount);
  const cellFits = design.entries.map(({ columns, signs }) =>
    columns.reduce((total, column, i) => total + signs[i]! * coefficients[column]!, 0),
  );
  const unexplained = centred.map((value, row) => value - cellFits[design.cells.codes[row]!]!);
  return {
    equations,
    factorization,
    residuals: centreWithin(unexplained, strata),
    rank: strata.firstRows.length + factorization.pivots.length,
  };
}
