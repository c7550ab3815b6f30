import { expect, test } from 'vitest';
import { precisionFromOptions } from './precision.ts';

test.each([
  [{ precision: '2%' }, 2, 60],
  [{ precision: ' ±0,5 % ' }, 0.5, 60],
  [{ precision: '5', 'time-limit': '2 min' }, 5, 120],
  [{ 'time-limit': '1,5M' }, 2, 90],
  [{ precision: '0,125%' }, 0.125, 60],
  [{ 'time-limit': '10' }, 2, 10],
])('reads %j', (options, percent, limitSeconds) => {
  expect(precisionFromOptions(options)).toEqual({ percent, limitSeconds });
});

test.each([
  [{ precision: '0.02' }, 'ambiguous'],
  [{ precision: '0%' }, 'above 0%'],
  [{ precision: 'tight' }, 'a percentage'],
  [
    { 'time-limit': '1,800s' },
    '"1,800" is ambiguous. Write 1800 for thousands, or 1.8 for a decimal.',
  ],
  [{ 'time-limit': '500ms' }, 'from 1 s'],
  [{ 'time-limit': '2 h' }, 'from 1 s'],
])('refuses %j', (options, cause) => {
  expect(() => precisionFromOptions(options)).toThrow(cause);
});
