import { describe, expect, test } from 'vitest';
import { normalSource } from '#core/measure/simulated-device.test-support.ts';
import { allPairs, groupBy } from '#core/collections.ts';
import { overallNsPerOp } from '#core/run/run.ts';
import { compareCells } from './comparison.ts';
import { unresolvedRatioText, verdictText } from '#core/report/verdicts.ts';

const fromLogs = (logs) => ({ logMeans: new Map(logs.map((log, worker) => [worker, log])) });
const compare = (a, b) => compareCells([[a, b]])[0];
const ZERO = fromLogs([0, 0, 0]);

describe('a comparison', () => {
  test('is a t-test on the workers’ log ratios', () => {
    // Mean 0.2, SD 0.1 and two degrees of freedom, where p = 1 − t/√(t² + 2) and t(0.975) = 4.30265.
    const { speedup, p, verdict } = compare(ZERO, fromLogs([0.1, 0.2, 0.3]));
    expect(speedup.value).toBeCloseTo(Math.exp(0.2), 12);
    expect(speedup.upper).toBeCloseTo(Math.exp(0.2 + 0.430265 / Math.sqrt(3)), 5);
    expect(p).toBeCloseTo(1 - Math.sqrt(12 / 14), 6);
    expect(verdict).toBe('unresolved');
  });

  test.each([
    [[0.5, 0.51, 0.52], 'faster'],
    [[-0.5, -0.51, -0.52], 'slower'],
    [[-0.01, 0, 0.01], 'equivalent within ±2.6%'],
    [[-0.1, 0, 0.1], 'unresolved'],
    [[3], 'unresolved'],
  ])('words log ratios of %j', (logs, text) => {
    expect(verdictText(compare(ZERO, fromLogs(logs)))).toBe(text);
  });
});

test('an unresolved ratio explains an interval that excludes 1', () => {
  expect(unresolvedRatioText({ speedup: { value: 1.1, lower: 0.9, upper: 1.3 } })).toBe(
    '1.10× (0.900–1.30)',
  );
  expect(unresolvedRatioText({ speedup: { value: 1.3, lower: 1.1, upper: 1.5 } })).toMatch(
    /many comparisons/,
  );
});

describe('in simulation, with lucky compilations, shared drift and unequal noise', () => {
  const normal = normalSource(5);
  const TRIALS = 2000;

  function simulate(cells) {
    const drift = Array.from({ length: 18 }, () => 0.3 * normal());
    return cells.map(({ ratio, noise }) => {
      const luck = Array.from({ length: 6 }, () => 0.03 * normal());
      const samples = drift.map((shared, round) => {
        const worker = Math.floor(round / 3);
        const elapsedNs = ratio * Math.exp(shared + luck[worker] + noise * normal());
        return { round, worker, iterations: 1, elapsedNs };
      });
      const workers = [...groupBy(samples, ({ worker }) => worker).values()];
      return fromLogs(workers.map((own) => Math.log(overallNsPerOp(own))));
    });
  }
  const rate = (happens) => Array.from({ length: TRIALS }, happens).filter(Boolean).length / TRIALS;

  test('the 95% interval covers the true ratio 95% of the time', () => {
    const coverage = rate(() => {
      const [a, b] = simulate([
        { ratio: 1, noise: 0.01 },
        { ratio: 2.6, noise: 0.1 },
      ]);
      const { lower, upper } = compare(a, b).speedup;
      return lower < 2.6 && 2.6 < upper;
    });
    expect(Math.abs(coverage - 0.95)).toBeLessThan(0.015);
  });

  test.each([2, 6])('%i identical cells name a winner in about 5% of runs at most', (count) => {
    const falseAlarms = rate(() =>
      compareCells(allPairs(simulate(Array(count).fill({ ratio: 1, noise: 0.05 })))).some(
        ({ verdict }) => ['faster', 'slower'].includes(verdict),
      ),
    );
    expect(falseAlarms).toBeGreaterThan(0.025);
    expect(falseAlarms).toBeLessThan(0.065);
  });
});
