import { expect, test } from 'vitest';
import { sumOfMeans } from '#core/stats/contrast.ts';
import { seededNormal } from '#core/stats/fixtures.test-support.ts';
import { combine, logOfFormula, weakestOf } from './formula.ts';

const timed = (values) => ({ logMeans: new Map(values.map((ns, at) => [at, Math.log(ns)])) });
const add = ([a, b]) => a + b;

test('a sum is the sum of the geometric means, however noisy the replicates', () => {
  // Both geometric means are 10, though each replicate's own sum is 101.
  expect(Math.exp(logOfFormula([timed([1, 100]), timed([100, 1])], add).value)).toBeCloseTo(20, 9);
});

test('a ratio keeps each shared replicate’s own', () => {
  const { logMeans } = combine([timed([2, 30, 400, 7]), timed([1, 10, 50])], ([a, b]) => a / b);
  expect([...logMeans.values()].map(Math.exp)).toEqual([2, 3, 8].map((r) => expect.closeTo(r, 9)));
});

test('the interval of a sum of noisy cells covers the truth about 95% of the time', () => {
  const normal = seededNormal(3);
  const noisy = (ns, sd) => timed(Array.from({ length: 6 }, () => ns * Math.exp(sd * normal())));
  const covering = Array.from({ length: 1000 }, () =>
    logOfFormula([noisy(30, 0.8), noisy(70, 0.4)], add),
  ).filter(({ lower, upper }) => lower < Math.log(100) && Math.log(100) < upper);
  expect(covering.length).toBeGreaterThan(930);
  expect(covering.length).toBeLessThan(975);
});

test('the weakest is the most surely negative, or else the least surely positive', () => {
  const [sure, unsure, doubtful, negative] = [10, 0.5, -0.5, -10].map((centre) =>
    sumOfMeans([[centre - 1, centre, centre + 1]]),
  );
  expect(weakestOf([sure, unsure])).toBe(unsure);
  expect(weakestOf([unsure, doubtful, sure])).toBe(doubtful);
  expect(weakestOf([doubtful, negative, sure])).toBe(negative);
});
