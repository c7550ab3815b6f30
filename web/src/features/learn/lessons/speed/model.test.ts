import { expect, test } from 'vitest';
import { crossoverText } from './model.ts';

const A = { name: 'A', fixedNs: 1000, megabytesPerSecond: 200 };

test.each([
  [21_000, 1000, 'The crossover is at 4.88 KiB: A is faster below it, and B above.'],
  [500, 100, 'The crossover is at 100 B: B is faster below it, and A above.'],
  [500, 1000, 'B is faster at every size, so there is no crossover.'],
  [2000, 200, 'A is faster at every size, so there is no crossover.'],
  [500, 200, 'B is faster at every size, so there is no crossover.'],
  [1000, 100, 'A is faster at every size, so there is no crossover.'],
  [1000, 200, 'The two take the same time at every size.'],
])('against %i ns and %i MB/s', (fixedNs, megabytesPerSecond, text) => {
  expect(crossoverText(A, { name: 'B', fixedNs, megabytesPerSecond })).toBe(text);
});
