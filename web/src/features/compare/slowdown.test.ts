import { describe, expect, it } from 'vitest';
import { normalSource } from '#core/measure/simulated-device.test-support.ts';
import { judgeSlowdowns } from './slowdown.ts';

const slowdownOf = (base, next, cells) =>
  judgeSlowdowns(Array(cells).fill([base, next]), null)[0].slowdown;

describe('slowdownOf', () => {
  // scipy.stats.ttest_ind(equal_var=False).confidence_interval(1 - 0.05 / cells), one-sided.
  it.each([
    [1, 1.196162238140444, 1.3074512157057787],
    [12, 1.1392330751783444, 1.3727864881321497],
  ])('gives SciPy 1.17’s bounds for %i cells', (cells, lower, upper) => {
    const [base, next] = [
      [100, 103, 98],
      [126, 121, 131, 124],
    ].map((times) => times.map(Math.log));
    const slowdown = slowdownOf(base, next, cells);
    expect(slowdown.value).toBeCloseTo(1.2505693792981134, 10);
    expect(slowdown.lower).toBeCloseTo(lower, 6);
    expect(slowdown.upper).toBeCloseTo(upper, 6);
  });

  it('has no margin where nothing varies', () => {
    expect(slowdownOf([1, 1, 1], [1, 1, 1], 5)).toEqual({ value: 1, lower: 1, upper: 1 });
  });
});

it.each([
  [1.11, 1.4, 0.1, 'regression'],
  [1.09, 1.4, 0.1, 'slower'],
  [1.01, 1.09, 0.1, 'tolerated'],
  [0.9, 1.2, 0.1, 'unresolved'],
  [0.8, 0.9, 0.1, 'faster'],
  // One-sided bounds can exclude 1 where the two-sided test of every verdict does not.
  [0.8, 0.99, 0.1, 'tolerated'],
  [1.01, 1.13, 0.1, 'unresolved'],
  [1.5, 1.6, null, 'slower'],
])('calls %f–%f at a threshold of %s "%s"', (lower, upper, threshold, verdict) => {
  // Three new runs against a steady base have 2 df, where the one-sided 95% point of t is 2.92.
  const centre = Math.log(lower * upper) / 2;
  const step = ((Math.log(upper) - centre) / 2.919986) * Math.sqrt(3);
  const [judged] = judgeSlowdowns(
    [
      [
        [0, 0, 0],
        [centre - step, centre, centre + step],
      ],
    ],
    threshold,
  );
  expect(judged.slowdown.lower).toBeCloseTo(lower, 5);
  expect(judged.verdict).toBe(verdict);
});

describe('over 1,000 simulated checks of 5 cells at a 10% threshold', () => {
  const [TRIALS, CELLS] = [1000, 5];

  /** The share of checks that fail. `ratios` are the true slowdowns of the first cells. */
  function alarmRate({ repeats, spread, newSpread = spread, ratios }) {
    const normal = normalSource(repeats);
    const runs = (ratio, sd) =>
      Array.from({ length: repeats }, () => Math.log(ratio) + sd * normal());
    let alarms = 0;
    for (let trial = 0; trial < TRIALS; trial++) {
      const cells = Array.from({ length: CELLS }, (_, cell) => [
        runs(1, spread),
        runs(ratios[cell] ?? 1, newSpread),
      ]);
      const verdicts = judgeSlowdowns(cells, 0.1).map(({ verdict }) => verdict);
      if (verdicts.includes('regression')) alarms++;
    }
    return alarms / TRIALS;
  }
  const atThreshold = Array(CELLS).fill(1.1);
  /** 5% and three standard errors of the simulation. */
  const NOMINAL = 0.05 + 3 * Math.sqrt((0.05 * 0.95) / TRIALS);

  it('almost never fails identical work', () => {
    expect(alarmRate({ repeats: 3, spread: 0.03, ratios: [] })).toBeLessThan(0.005);
  });

  it('fails at most 5% when every cell sits exactly on the threshold', () => {
    expect(alarmRate({ repeats: 3, spread: 0.03, ratios: atThreshold })).toBeLessThan(NOMINAL);
  });

  it('keeps near that when one side is three times as noisy', () => {
    const rate = alarmRate({ repeats: 6, spread: 0.02, newSpread: 0.06, ratios: atThreshold });
    expect(rate).toBeLessThan(NOMINAL);
    expect(rate).toBeGreaterThan(0.025);
  });

  it.each([
    [3, 0.02],
    [5, 0.04],
    [10, 0.06],
  ])(
    'catches one cell a quarter slower 9 times in 10, with %i runs that differ by %f',
    (repeats, spread) => {
      expect(alarmRate({ repeats, spread, ratios: [1.25] })).toBeGreaterThan(0.9);
    },
  );
});
