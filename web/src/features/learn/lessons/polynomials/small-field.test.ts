import { expect, test } from 'vitest';
import { PRODUCT_EXAMPLE } from '../../examples.ts';
import { keysStillPossible, SMALL_BLOCKS } from '../gcm/small-leak.ts';
import {
  collidingKeys,
  FIELDS,
  longMultiplication,
  multiply,
  NIBBLES,
  polynomialOf,
} from './small-field.ts';

/** The powers of x modulo x⁴ + x + 1, as every textbook on coding lists them. */
const POWERS = [1, 2, 4, 8, 3, 6, 12, 11, 5, 10, 7, 14, 15, 13, 9];

test('every product of four bits is the one that the table of powers gives, by both methods', () => {
  for (const a of NIBBLES) {
    for (const b of NIBBLES) {
      const expected = a && b ? POWERS[(POWERS.indexOf(a) + POWERS.indexOf(b)) % 15] : 0;
      expect([multiply(FIELDS[4], a, b), longMultiplication(FIELDS[4], a, b).at(-1).value]).toEqual(
        [expected, expected],
      );
    }
  }
});

test('the working is that of the worksheet and of FIPS 197', () => {
  const lines = longMultiplication(FIELDS[4], 0b0110, 0b0101).map(({ value }) => value.toString(2));
  expect(lines).toEqual(['110', '11000', '11110', '10011', '1101']);
  const { a, b, result } = PRODUCT_EXAMPLE;
  expect(longMultiplication(FIELDS[8], a, b).at(-1).value.toString(16)).toBe(result);
  expect([0x57, 0].map(polynomialOf)).toEqual(['x⁶ + x⁴ + x² + x + 1', '0']);
});

test('two messages of three blocks collide under three keys at most', () => {
  const counts = Array.from({ length: 4095 }, (_, at) => at + 1).map(
    (other) => collidingKeys([0, 0, 0], [other >> 8, (other >> 4) & 15, other & 15]).length,
  );
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([1, 3]);
});

test('the cache lines leave four keys, then two, then the true one', () => {
  for (const key of NIBBLES) {
    const left = [1, 2, 3].map((count) => keysStillPossible(key, SMALL_BLOCKS.slice(0, count)));
    expect([left[0].length, left[1].length, left[2]]).toEqual([4, 2, [key]]);
  }
});
