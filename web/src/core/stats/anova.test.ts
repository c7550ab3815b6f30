import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { anova } from './anova.ts';
import { ModelTooLargeError, promptDepth } from './design.ts';
import { expectRelative, seededNormal, tableOf } from './fixtures.test-support.ts';

const oneWay = (...groups) =>
  tableOf(
    ['g'],
    groups.flatMap((ys, g) => ys.map((y) => [g, y])),
  );

test.each([
  [
    [1, 2, 3],
    [4, 6, 8],
  ],
  [
    [4, 6, 8],
    [1, 2, 3],
  ],
  [
    [1e12 + 1, 1e12 + 2, 1e12 + 3],
    [1e12 + 4, 1e12 + 6, 1e12 + 8],
  ],
])('%j against %j', (a, b) => {
  const { terms, residual, total } = anova(oneWay(a, b));
  expectRelative(terms[0].f, 9.6, 1e-12);
  expect(terms[0].p).toBeCloseTo(0.036278, 6);
  expectRelative(terms[0].etaSquared, 24 / 34, 1e-12);
  expectRelative(terms[0].omegaSquared, 21.5 / 36.5, 1e-12);
  expect([terms[0].df, residual.df, total.df]).toEqual([1, 4, 5]);
});

test.each([
  ['constant', oneWay([0.1, 0.1, 0.1], [0.1, 0.1, 0.1, 0.1])],
  ['zero-variance', oneWay([0.1, 0.1, 0.1], [0.7, 0.7])],
  ['saturated', oneWay([1], [2], [4])],
])('%s has no F and no p', (outcome, table) => {
  expect(anova(table)).toMatchObject({ outcome, terms: [{ f: null, p: null }] });
});

test('an exactly additive table is not tested against its rounding errors', () => {
  const rows = [0.1, 0.2, 0.7].flatMap((a) => [0.3, 1000.6].map((b) => [a, b, a + b]));
  expect(anova(tableOf(['a', 'b'], rows), { depth: 1 }).outcome).toBe('zero-variance');
});

test('factors that change together have no degrees of freedom', () => {
  const rows = [
    [0, 0, 1],
    [0, 0, 2],
    [1, 1, 5],
    [1, 1, 7],
  ];
  const { terms, residual } = anova(tableOf(['os', 'machine'], rows));
  expect(terms.map(({ df, p }) => [df, p])).toEqual([
    [0, null],
    [0, null],
    [0, null],
  ]);
  expect(residual).toMatchObject({ ss: expect.closeTo(2.5), df: 2 });
});

test('Type III is refused with an empty cell', () => {
  const table = tableOf(
    ['a', 'b'],
    [
      [0, 0, 1],
      [0, 0, 2],
      [0, 1, 5],
      [1, 0, 7],
    ],
  );
  expect(() => anova(table, { type: 3 })).toThrow(
    /no data for 1 of the combinations of a × b\. Use Type II/,
  );
});

test('a model past the limit names a depth that fits', () => {
  const rows = Array.from({ length: 15 ** 3 }, (_, i) => [
    i % 15,
    ((i / 15) | 0) % 15,
    (i / 225) | 0,
    i % 7,
  ]);
  const table = tableOf(['a', 'b', 'c'], rows);
  expect(() => anova(table)).toThrow(ModelTooLargeError);
  expect(() => anova(table)).toThrow(/2,000 coefficients.*depth to 2/);
  expect(promptDepth(table, {})).toBe(2);
  expect(promptDepth(table, { blocks: ['c'] })).toBeUndefined();
  expect(anova(table, { depth: 2 }).residual.df).toBe(14 ** 3);
});

test('a block of 5,000 pairs gives the paired t-test', () => {
  const normal = seededNormal(1);
  const pairs = Array.from({ length: 5000 }, () => [normal(), normal() + 0.1]);
  const rows = pairs.flatMap((pair, i) => pair.map((y, side) => [side, i, y + i]));
  const gaps = pairs.map(([a, b]) => b - a);
  const gap = gaps.reduce((a, b) => a + b) / 5000;
  const variance = gaps.reduce((total, each) => total + (each - gap) ** 2, 0) / 4999;
  const { terms } = anova(tableOf(['side', 'pair'], rows), { blocks: ['pair'] });
  expectRelative(terms[0].f, (gap ** 2 * 5000) / variance, 1e-9);
});

test('a factor that changes only between blocks has the block as its replicate', () => {
  // The runs' means are 1, 2, 3 and 4, 6, 8, which give F = 9.6 however many rows each run has.
  const rows = [1, 2, 3, 4, 6, 8].flatMap((level, run) =>
    [-0.01 * run, 0.01 * run].map((shift, cipher) => [
      run < 3 ? 'a' : 'b',
      cipher,
      run,
      level + shift,
    ]),
  );
  for (const type of [2, 3]) {
    const [browser] = anova(tableOf(['browser', 'cipher', 'run'], rows), {
      type,
      blocks: ['run'],
    }).terms;
    expect(browser).toMatchObject({
      testedAgainst: 'run',
      f: expect.closeTo(9.6, 9),
      p: expect.closeTo(0.036278, 6),
    });
  }
});

describe('against one SVD for each model, on every row', () => {
  const NAMES = ['a', 'b', 'c', 'day', 'round'];

  /** Residual SS and rank with sum-to-zero columns, which span every hierarchical model. */
  function fit(table, terms) {
    const y = [...table.response.values];
    const row = (i) =>
      terms.flatMap((term) =>
        term.reduce(
          (products, name) => {
            const { codes, levels } = table.factors[NAMES.indexOf(name)];
            const last = levels.length - 1;
            const coded = levels
              .slice(1)
              .map((_, l) => (codes[i] === last ? -1 : +(codes[i] === l)));
            return products.flatMap((product) => coded.map((value) => product * value));
          },
          [1],
        ),
      );
    const svd = new SingularValueDecomposition(new Matrix(y.map((_, i) => [1, ...row(i)])), {
      autoTranspose: true,
    });
    const rank = svd.diagonal.filter((value) => value > 1e-8).length;
    const along = Matrix.rowVector(y).mmul(svd.leftSingularVectors).getRow(0).slice(0, rank);
    const squares = (values) => values.reduce((total, value) => total + value * value, 0);
    return { ss: squares(y) - squares(along), rank };
  }

  function check(rows, type, depth) {
    const table = tableOf(NAMES, rows);
    const result = anova(table, { type, depth, blocks: ['day', 'round'] });
    const all = result.terms.map(({ factors }) => factors);
    for (const { factors, ss, df, testedAgainst } of result.terms) {
      const contains = (other) => factors.every((name) => other.includes(name));
      const rivals = all.filter(([name]) => name !== testedAgainst);
      const base = rivals.filter((other) => (type === 2 ? !contains(other) : other !== factors));
      const [without, withIt] = [fit(table, base), fit(table, [...base, factors])];
      expect(df).toBe(withIt.rank - without.rank);
      expect(ss).toBeCloseTo(without.ss - withIt.ss, 7);
    }
    const full = fit(table, all);
    expect(result.residual.df).toBe(rows.length - full.rank);
    expect(result.residual.ss).toBeCloseTo(full.ss, 7);
  }

  const row = fc.tuple(fc.nat(3), fc.nat(2), fc.nat(1), fc.nat(1), fc.nat(3), fc.nat(50));
  const depth = fc.integer({ min: 1, max: 3 });

  test('Type II with empty cells and unbalanced blocks', () => {
    const rows = fc.array(row, { minLength: 6, maxLength: 45, size: 'max' });
    const property = fc.property(rows, depth, (rows, depth) => check(rows, 2, depth));
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('Type III with unequal cells', () => {
    const grid = Array.from({ length: 24 }, (_, i) => [
      i % 4,
      (i >> 2) % 3,
      +(i >= 12),
      0,
      0,
      i % 5,
    ]);
    const rows = fc.array(row, { minLength: 20, maxLength: 30 });
    const property = fc.property(rows, depth, (rows, depth) => check([...grid, ...rows], 3, depth));
    fc.assert(property, { seed: 2, numRuns: 10 });
  });
});
