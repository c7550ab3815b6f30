import { describe, expect, test } from 'vitest';
import {
  column,
  evaluate,
  geometricMean,
  noisyRun,
  pattern,
  publishedCases,
  ratios,
  syntheticRun,
  tablesOf,
  verdicts,
} from '../synthetic-run.test-support.ts';
import { OPENSSL_CIPHERS } from './study.ts';

const cases = (id, kind?) => publishedCases(OPENSSL_CIPHERS, id, kind);

describe('the published numbers', () => {
  test.each([
    [1, 'hhhhhh'],
    [2, 'hthfhh'],
    [3, 'hhhhhhhh'],
    [4, 'fhfhfhhh'],
    [5, 'hhhh'],
    [6, 'hhh'],
    [7, 'hh'],
    [8, 'hhfhhh'],
    [9, 'hhhhhh'],
    [10, 'h'],
    [11, 'hthfhh'],
    [12, 'hthhfh'],
    [13, 'hhhhhhfh'],
    [14, 'hhhhhhhfh'],
    [15, 'ffhhhhhh'],
  ])('give claim %i its count', (id, expected) => {
    expect(pattern(cases(id))).toBe(expected);
  });

  test('tie where the clock was too coarse', () => {
    expect([1, 7].map((id) => pattern(cases(id, 'asides')))).toEqual(['tt', 'tt']);
  });

  test('give each claim’s ratios', () => {
    expect(ratios(cases(6))).toEqual([1.67, 1.71, 2.65]);
    expect(ratios(cases(7))).toEqual([0.87, 0.91]);
    expect(ratios(cases(8))[2]).toBe(1.11);
    expect(ratios(cases(10), 3)).toEqual([1.067]);
    expect(ratios(cases(14))[7]).toBe(0.98);
    expect(pattern(cases(16).filter(({ label }) => label.endsWith('falls')))).toBe('hhhhhhhh');
    const aes = cases(16).filter(({ label }) => label === 'aes-256-cbc: R is steady');
    expect([pattern(aes), ...ratios(aes)]).toEqual(['f', 2.65]);
  });

  test('give the printed ratios, with the four misprints corrected', () => {
    const table = tablesOf(evaluate(OPENSSL_CIPHERS))['R at each size'];
    const printed = (size) =>
      column(table, `${size}, published`)
        .map((r) => r.toFixed(2))
        .join(' ');
    expect(['100 kB', '1 MB', '10 MB', '100 MB'].map(printed)).toEqual([
      '1.20 0.83 1.00 1.00 1.00 1.00 1.00 1.00',
      '1.09 0.92 1.67 1.00 0.80 0.80 1.12 1.37',
      '1.05 1.01 1.71 0.87 0.79 0.75 0.98 0.97',
      '1.04 1.03 2.65 0.91 1.11 0.94 1.14 0.99',
    ]);
  });
});

test.each(['quick', 'full'])('the %s form ranks each AES against the old ciphers', async (form) => {
  const cost = ({ cipher, implementation, direction, messageBytes }) => {
    const aes = implementation === 'rustcrypto' ? 6 : 0.5;
    const nsPerByte = { '3des': 80, aes, rc4: 3, blowfish: 20 }[cipher.split('-')[0]];
    const serial = cipher === 'aes-cbc' ? (direction === 'encrypt' ? 2.5 : 1.25) : 1;
    return nsPerByte * serial * messageBytes;
  };
  const results = evaluate(OPENSSL_CIPHERS, [await syntheticRun(OPENSSL_CIPHERS, cost, { form })]);
  expect(verdicts(results, 'RustCrypto')).toMatchObject({
    1: 'reversed',
    2: 'reversed',
    5: 'reversed',
  });
  expect(verdicts(results, 'AES from Tuned')).toMatchObject({ 1: 'holds', 2: 'holds', 5: 'holds' });
  expect(verdicts(results, 'AES from Web Crypto')).toMatchObject({ 1: 'holds', 2: undefined });
  expect(verdicts(results)).toMatchObject({ 1: 'mixed', 3: 'holds', 6: 'holds', 8: 'unresolved' });
  expect(verdicts(results)).toMatchObject({ 9: 'holds', 11: 'holds', 15: 'mixed', 16: 'holds' });
  // RC4 was timed once, so it is evidence once.
  expect(results.claims[7].subjects.map(({ subject }) => subject)).toEqual(['RustCrypto']);
});

test('claim 10 is the geometric mean of Blowfish’s eight ratios in the table', async () => {
  const results = evaluate(OPENSSL_CIPHERS, [await noisyRun(OPENSSL_CIPHERS)]);
  const table = tablesOf(results, 'RustCrypto')['R at each size'];
  const shown = ['100 kB', '1 MB', '10 MB', '100 MB'].flatMap((size) =>
    column(table, `${size}, measured`).slice(-2),
  );
  const [{ ratio, outcome }] = results.claims[9].subjects[0].cases;
  expect(ratio.value).toBeCloseTo(geometricMean(shown), 9);
  // The two directions truly take the same time.
  expect([ratio.lower < 1, ratio.upper > 1, outcome]).toEqual([true, true, 'unresolved']);
});
