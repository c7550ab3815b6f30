import { describe, expect, test } from 'vitest';
import { measure } from '#core/measure/measure.ts';
import { normalSource, simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { makePlan } from '#core/plan/plan.ts';
import { madeRun } from '#core/run/made-run.test-support.ts';
import { formatEstimate, formatValue } from '#core/format/text.ts';
import { rankedFigure, sizeFigures } from './figures.ts';
import { noiseFloorText } from './finding.ts';
import { buildReport } from './report.ts';
import { readDataset } from '#core/import/read-dataset.ts';
import { analyze } from './analysis/analyze.ts';
import { distributionFigure, timeOrderFigure } from './sample-figures.ts';
import { cellStatisticsTable } from './tables.ts';

async function reportOf(grid, cost, rounds = 12) {
  const normal = normalSource(6);
  const device = simulatedDevice({ cost: (cell) => cost(cell) * Math.exp(0.005 * normal()) });
  return buildReport(await measure(makePlan([grid], { rounds, seed: 1 }), device));
}

const PAIR = { implementations: ['rustcrypto', 'webcrypto'] };
const crossing = ({ implementation, messageBytes }) =>
  implementation === 'rustcrypto' ? 8 * messageBytes : 32_768 + 2 * messageBytes;

describe('the finding', () => {
  test('gives the ratio, its interval, and where the lead changes', async () => {
    const sizes = [16, 128, 1024, 16_384, 65_536];
    const { summary } = await reportOf({ ...PAIR, messageBytes: sizes }, crossing);
    expect(summary[0]).toMatch(
      /^Encrypting 16 KiB \(AES-128-GCM\): Web Crypto is (1.99|2.0\d)× faster \(1.9\d–2.0\d\) than RustCrypto\.$/,
    );
    expect(summary[1]).toBe(
      'By message size: RustCrypto is fastest from 16 B to 1 KiB; Web Crypto is fastest at 16 KiB and 64 KiB.',
    );
  });

  test('names no winner between equals, or from one worker', async () => {
    expect((await reportOf(PAIR, () => 5000)).summary[0]).toMatch(/are equivalent within ±/);
    expect((await reportOf(PAIR, crossing, 1)).summary[0]).toMatch(
      /a single worker cannot show whether that is chance/,
    );
  });

  test('never lets a broken cipher look like advice', async () => {
    const grid = { ciphers: ['aes-gcm', 'rc4'], implementations: ['rustcrypto'] };
    const { summary, headline } = await reportOf(grid, ({ cipher }) =>
      cipher === 'rc4' ? 1e4 : 1e5,
    );
    expect(summary).toEqual([
      // 16,384 bytes in 100 µs.
      expect.stringMatching(
        /^Encrypting 16 KiB: AES-128-GCM · RustCrypto runs at 16[34][.\d]* MB\/s \S+\.$/,
      ),
      expect.stringMatching(
        /^RC4-128 runs at (9\.9|10\.0)\d*× \S+ the speed of AES-128-GCM, at 16 KiB\. RC4-128 is broken, so do not/,
      ),
    ]);
    expect(rankedFigure(headline).bars[0].label).toBe('RC4-128 (broken)');
  });
});

test('where every cipher is broken, they are compared, with a warning', async () => {
  const grid = { ciphers: ['rc4', 'blowfish-cbc'], implementations: ['rustcrypto'] };
  const { summary } = await reportOf(grid, ({ cipher }) => (cipher === 'rc4' ? 1e4 : 3e4));
  expect(summary).toEqual([
    expect.stringMatching(/RC4-128 is (2\.9|3\.0)\d× faster \S+ than Blowfish.*RC4-128 is broken/),
  ]);
});

test('the two copies of the control say how large noise can be', () => {
  const speedup = { value: 1.01, lower: 0.98, upper: 1.041 };
  const copies = { a: { label: 'noble' }, speedup, within: 0.041, verdict: 'equivalent' };
  expect(noiseFloorText(copies)).toBe(
    'As a check, noble was timed twice, as if it were two contenders. One copy ran at 1.01× ' +
      '(0.980–1.04) the speed of the other, so in this run a difference of up to 4.1% may be only noise.',
  );
});

describe('figures and tables', () => {
  test('split many lines by cipher, and give an empty message a time but no throughput', async () => {
    const grid = { ...PAIR, ciphers: ['aes-gcm', 'aes-ctr'], messageBytes: [0, 16, 1024] };
    const report = await reportOf(grid, (cell) => 100 + crossing(cell));
    const panels = sizeFigures(report, 'time');
    expect(
      panels.map(({ series }) => series.map(({ points }) => points.map(({ x }) => x))),
    ).toEqual(Array(2).fill(Array(2).fill([0, 16, 1024])));
    expect(sizeFigures(report, 'throughput')[0].series[0].points).toHaveLength(2);
    expect(rankedFigure(report.workloads[0]).axis.unit).toBe('ns');
  });

  test('keep an outlier, and flag it', async () => {
    const { run } = await reportOf({ implementations: ['rustcrypto'] }, crossing, 6);
    const times = [10, 11, 12, 13, 14, 300];
    run.samples = times.map((ns, at) => ({
      ...{ cell: 0, round: at + 1, worker: at + 1, iterations: 2, elapsedNs: 2 * ns, atMs: at },
    }));
    const report = buildReport(run);
    const [, , n, mean, median, sd, se, geometric, outliers] = cellStatisticsTable(report).rows[0];
    expect([n, mean, median, outliers]).toEqual([6, 60, 12.5, 1]);
    expect([sd ** 2, 6 * se ** 2]).toEqual(Array(2).fill(expect.closeTo(69_130 / 5, 6)));
    expect(geometric.value ** 6).toBeCloseTo(10 * 11 * 12 * 13 * 14 * 300, 3);
    expect(timeOrderFigure(report.cells[0]).series[1].points).toEqual([{ x: 6, y: 300 }]);
    const counts = distributionFigure(report.cells[0]).series[0].points.map(({ y }) => y);
    expect(counts).toEqual([5, 0, 0, 0, 0, 0, 0, 1]);
  });

  test('the ANOVA has the factors that varied, and leaves the control out', async () => {
    const grid = { ...PAIR, keyBits: [128, 256] };
    const cost = (cell) => cell.keyBits * (cell.implementation === 'webcrypto' ? 100 : 400);
    const runs = [(await reportOf(grid, cost)).run];
    const { terms, total } = analyze(readDataset([{ name: '', kind: 'runs', runs }])).anova;
    expect(terms.map(({ term }) => term)).toEqual([
      ...['implementation', 'key_bits', 'implementation:key_bits', 'worker'],
    ]);
    expect(total.df).toBe(4 * 6 - 1);
    // Log effects of ln 4 and ln 2 share the variation as 4 to 1.
    expect(terms[0].etaSquared).toBeCloseTo(0.8, 2);
    expect(terms[1].etaSquared).toBeCloseTo(0.2, 2);
  });
});

test.each([
  [16_384, 'bytes', '16 KiB'],
  [1500, 'bytes', '1,500 B'],
  [1e8, 'bytes', '100 MB'],
  [216_189 * 1024, 'bytes', '221,377,536 B'],
  [999.7, 'ns', '1.00 µs'],
  [1234.5, 'MB/s', '1,230 MB/s'],
  [1.57209e-56, 'p', '1.572e-56'],
  [NaN, 'ratio', '–'],
])('%d %s is written %s', (value, unit, text) => expect(formatValue(value, unit)).toBe(text));

test('an interval repeats its unit only where it changes', () => {
  expect(formatEstimate({ value: 2.6, lower: 2.5, upper: 2.7 }, 'ratio')).toBe('2.60× (2.50–2.70)');
  expect(formatEstimate({ value: 1010, lower: 990, upper: 1030 }, 'ns')).toBe(
    '1.01 µs (990 ns–1.03 µs)',
  );
});

test('a contender that is absent at one size makes no change of lead', () => {
  const nsPerByte = { fastest: 1, second: 2, third: 3 };
  const ns = ({ implementation, messageBytes, worker }) =>
    nsPerByte[implementation] * messageBytes * (1 + worker / 100);
  const run = madeRun(ns, { implementations: Object.keys(nsPerByte), sizes: [256, 4096] });
  const samples = run.samples.filter(({ cell }) => cell !== 1);
  expect(buildReport({ ...run, samples }).summary[1]).toBe(
    'By message size: second is fastest at 256 B and 4 KiB. That leaves out what was not timed at every size: fastest.',
  );
});
