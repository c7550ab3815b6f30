import { describe, expect, test } from 'vitest';
import * as d from './distributions.ts';
import { expectRelative } from './fixtures.test-support.ts';

describe('against SciPy', () => {
  test.each([
    [7769.44215091973, 1, 50, 1.57209504518e-56],
    [0.001, 1, 5, 0.9759963654373662],
    [1.2, 30, 400_000, 0.20808914836520243],
    [1.05, 1500, 99_800, 0.08872720384089361],
    [3, 199, 397_801, 2.455064040162129e-41],
  ])('P(F > %d) on %d and %d df', (f, df1, df2, p) => {
    expectRelative(d.fPValue(f, df1, df2), p, 1e-5);
  });

  test('critical values', () => {
    expectRelative(d.fCritical(0.05, 4, 50), 2.557179149976, 1e-7);
    expectRelative(d.tQuantile(0.975, 1), 12.706204736174694, 1e-7);
    expectRelative(d.tQuantile(0.005, 29), -2.7563859036706053, 1e-7);
    expectRelative(d.tQuantile(0.975, 1e5), 1.9599877075346095, 1e-6);
    expectRelative(d.studentizedRangeCritical(0.05, 4, 12), 4.198660231300105, 1e-6);
  });

  test.each([
    [3, 2, 0.22313016014842982],
    [50, 3, 7.989179244951495e-11],
    [300, 10, 1.5546747543803087e-58],
    [2500, 1999, 9.584151197845616e-14],
  ])('P(χ² > %d) on %d df', (x, df, p) => {
    expectRelative(d.chiSquarePValue(x, df), p, 1e-4);
  });

  test('normal tail', () => {
    expectRelative(d.normalPValue(-1), 0.841344746, 1e-8);
    expectRelative(d.normalPValue(9), 1.12858841e-19, 1e-4);
  });

  test.each([
    [3.5, 3, 10, 0.07710331083841038, 1e-5],
    [6, 5, 20, 0.003263074385974507, 1e-4],
    [8, 3, 40, 4.2376227858964555e-6, 1e-2],
    [12, 4, 30, 1.0645462844571796e-8, 0.1],
    [4, 10, 100_000, 0.12685213215059654, 1e-3],
    [5, 3, 3, 0.07626939354031004, 1e-6],
    [3, 3, 1, 0.41033295547761817, 1e-6],
    [500, 4, 1, 0.003285276121688274, 1e-6],
    [20, 5, 1.5, 0.03631960879382867, 1e-6],
    [100, 3, 2, 0.00036526428897887264, 1e-6],
    [30, 50, 3, 0.004844092634122332, 1e-6],
    [8, 10, 11.5, 0.003108591394814897, 1e-6],
  ])('P(Q > %d) for %d groups on %d df', (q, groups, df, p, tolerance) => {
    expectRelative(d.studentizedRangePValue(q, groups, df), p, tolerance);
  });
});

test.each([
  [2, 17.97],
  [3, 26.98],
  [10, 49.07],
])('the 5%% point for %d groups on one df is the published %d', (groups, q) => {
  expect(d.studentizedRangeCritical(0.05, groups, 1)).toBeCloseTo(q, 2);
});

test('equal means have a p of 1 on one df', () => {
  expect(d.studentizedRangePValue(0, 3, 1)).toBe(1);
});
