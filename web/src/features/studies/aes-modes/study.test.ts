import { describe, expect, test } from 'vitest';
import {
  column,
  evaluate,
  noisyRun,
  total,
  pattern,
  publishedCases,
  ratios,
  syntheticRun,
  tablesOf,
  verdicts,
} from '../synthetic-run.test-support.ts';
import { AES_MODES } from './study.ts';

const cases = (id, kind?) => publishedCases(AES_MODES, id, kind);

describe('the published numbers', () => {
  test('give each claim’s count', () => {
    const patterns = Array.from({ length: 11 }, (_, at) => pattern(cases(at + 1)));
    expect(patterns.join(' ')).toBe('hhhhhh ffhhhh hhff fhhh hhhhhf fhhff hh ff hh hh hh');
    expect(pattern(cases(6, 'asides'))).toBe('fhhhh');
  });

  test('give each claim’s ratios and gaps', () => {
    expect(ratios(cases(2)).slice(0, 2)).toEqual([1.15, 1.1]);
    expect(ratios(cases(3), 1)).toEqual([1.2, 1.2, 5.5, 3]);
    expect(
      cases(3)
        .map(({ note }) => /[\d.]+/.exec(note)[0])
        .join(),
    ).toBe('15.0,15.9,75.5,75.3');
    expect(cases(5).at(-1).compared).toBe('OFB ÷ CBC');
    expect(cases(5).at(-1).ratio.value).toBeCloseTo(2897.2 / 2894.1, 9);
    expect(cases(6, 'asides')[0].compared).toBe('CTR ÷ OFB');
    expect(ratios(cases(8), 3)).toEqual([0.926, 0.977]);
    expect(ratios(cases(9), 3)).toEqual([0.995, 1.004]);
    expect(ratios(cases(10))).toEqual([1.2, 1.15]);
    expect(cases(11).map(({ note }) => note)).toEqual([
      'The gap is 15.0 ms on the smallest file and 526 ms on the largest.',
      'The gap is 75.5 ms on the smallest file and 526 ms on the largest.',
    ]);
  });

  test('give Table IV, and ECB’s fourth place at 10,479 KB', () => {
    const tables = tablesOf(evaluate(AES_MODES));
    const rates = column(tables['Table IV: throughput in KB/ms'], 'Published');
    expect(rates.map((rate) => rate.toFixed(2)).join(' ')).toBe(
      '85.75 73.92 71.28 72.49 72.60 78.72 68.43 69.61 72.12 72.88',
    );
    expect(column(tables['Table III: time to decrypt'], 'Pub. rank')[10]).toBe(4);
  });
});

describe.each(['quick', 'full'])('the %s form', (form) => {
  const NS_PER_BYTE = { ecb: 2, cbc: 5, cfb: 5, ofb: 5, ctr: 5, cfb16: 40, ofb16: 40 };
  const cost = ({ cipher, direction, messageBytes }) => {
    const parallel = direction === 'decrypt' && /cbc|cfb/.test(cipher);
    return NS_PER_BYTE[cipher.slice(4)] * (parallel ? 0.6 : 1) * messageBytes;
  };

  test('judges both segment sizes, and tabulates throughput at each', async () => {
    const results = evaluate(AES_MODES, [
      await syntheticRun(AES_MODES, cost, { form, noise: 0.005 }),
    ]);
    expect(Object.values(verdicts(results, 'Tuned, 128-bit segments')).join(' ')).toBe(
      'holds holds reversed holds reversed reversed holds holds holds reversed holds',
    );
    expect(verdicts(results, 'Tuned, 16-bit segments')).toMatchObject({
      1: 'holds',
      2: 'reversed',
    });
    expect(verdicts(results)[2]).toBe('mixed');
    expect(results.cautions).toHaveLength(form === 'quick' ? 1 : 0);
    const short = results.claims[7].subjects.find(({ subject }) => subject.includes('16-bit'));
    expect(short.cases.map(({ label }) => label)).toEqual(['Throughput of CFB-16']);

    const rates = column(tablesOf(results, 'Tuned')['Table IV: throughput in KB/ms'], 'Measured');
    Object.values(NS_PER_BYTE).forEach((ns, at) =>
      expect((rates[at] * 1024 * ns) / 1e6).toBeCloseTo(1, 1),
    );
  });
});

test('noise alone makes no gap grow', async () => {
  const run = await syntheticRun(AES_MODES, ({ messageBytes }) => 5 * messageBytes, {
    noise: 0.05,
  });
  expect(verdicts(evaluate(AES_MODES, [run]))[11]).toBe('unresolved');
});

test('a throughput follows from the six times in the table', async () => {
  const tables = tablesOf(evaluate(AES_MODES, [await noisyRun(AES_MODES)]), 'Tuned');
  const times = column(tables['Table II: time to encrypt'], 'Measured');
  const rates = column(tables['Table IV: throughput in KB/ms'], 'Measured').slice(0, 7);
  rates.forEach((rate, mode) => {
    const ms = total(times.filter((_, at) => at % 7 === mode)) / 1e6;
    expect(rate).toBeCloseTo(389_790 / 1024 / ms, 6);
  });
});
