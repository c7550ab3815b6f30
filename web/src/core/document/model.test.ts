import { expect, test } from 'vitest';
import { formatEstimate } from '#core/format/text.ts';

test.each([
  [[2742, 2305, 3134], 'bytes', '2.68 KiB (2.25–3.06)'],
  [[13_619, 11_776, 15_360], 'bytes', '13.3 KiB (11.5–15.0)'],
  [[1100, 900, 2000], 'bytes', '1.07 KiB (900 B–1.95 KiB)'],
  [[1500, 1200, 1900], 'ns', '1.50 µs (1.20–1.90)'],
])('an estimate has three digits: %j %s', ([value, lower, upper], unit, text) => {
  expect(formatEstimate({ value, lower, upper }, unit)).toBe(text);
});

test('a time beyond a trillion years is a power of ten', () => {
  const value = 8.88e24 * 31_557_600e9;
  expect(formatEstimate({ value, lower: null, upper: null }, 'ns')).toBe('8.88 × 10²⁴ years');
});
