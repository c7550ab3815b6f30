import { describe, expect, test } from 'vitest';
import { normalSource, simulatedClock } from '#core/measure/simulated-device.test-support.ts';
import { Random } from '#core/random.ts';
import { clockFigure, clockText, warmUpText } from './readings.ts';
import { readClock, runTrial, warmUpCurve } from './experiments.ts';
import { chanceOfAtLeast, falseAlarmText, winnerOf } from './false-alarms.ts';
import { analyse, anovaText, simulate } from './simulated-anova.ts';

function device(stepNs, costNs) {
  const clock = simulatedClock(stepNs);
  const run = (iterations) => void (clock.trueNs += iterations * costNs(clock.trueNs));
  return [{ granularity: 1, run }, clock];
}

test('a call shorter than the clock’s step mostly takes no time; a batch does not', async () => {
  expect(clockText(await readClock(...device(100_000, () => 800), 1))).toMatch(
    /steps of 100 µs.* (99|100) of 100 readings said that 1 call took no time/,
  );
  expect(clockText(await readClock(...device(100_000, () => 1000), 10_000))).toContain(
    'one step is 1.00% of',
  );
});

test('a few steps of the clock are drawn to scale, and one long reading does not hide them', () => {
  const scaleFor = (ticks) => clockFigure({ stepNs: 20_000, calls: 1, ticks }).y.scale;
  expect(
    [
      [0, 0],
      [0, 1, 0],
      [0, 1, 400],
    ].map(scaleFor),
  ).toEqual(['linear', 'linear', 'log']);
});

test('warm-up is reported where there is one, and denied where there is none', async () => {
  const textFor = async (cost) =>
    warmUpText({ name: 'X', timesNs: await warmUpCurve(...device(5000, cost)) });
  expect(await textFor((nowNs) => (nowNs < 20e6 ? 80_000 : 10_000))).toMatch(
    /took (7.9|8.0)\d× its later time\.$/,
  );
  expect(await textFor(() => 10_000)).toContain('no clear warm-up');
});

describe('identical code against itself', () => {
  async function trialsOn(drift) {
    const [normal, random] = [normalSource(3), new Random(4)];
    const parts = device(
      5000,
      (nowNs) => 1e4 * (1 + drift * Math.sin(nowNs / 40e6) + 0.02 * normal()),
    );
    const trials = [];
    while (trials.length < 200) trials.push(await runTrial(...parts, 1e4, random));
    const rate = (method) => trials.filter((trial) => winnerOf(trial, method)).length / 200;
    return { trials, sequential: rate('sequential'), interleaved: rate('interleaved') };
  }

  test('wins in sequence on a device that drifts, but not when interleaved', async () => {
    const { trials, sequential, interleaved } = await trialsOn(0.1);
    expect(sequential).toBeGreaterThan(0.5);
    expect(interleaved).toBeLessThan(0.09);
    expect(falseAlarmText(trials)[1]).toContain('raised more than chance explains');
  });

  test('wins at the nominal rate on a steady device, and the page says so', async () => {
    const { trials, sequential } = await trialsOn(0);
    expect(sequential).toBeLessThan(0.09);
    expect(falseAlarmText(trials)[1]).toContain('no more false alarms than chance explains');
    const quiet = trials.filter((trial) => !winnerOf(trial, 'sequential'));
    expect(falseAlarmText(quiet)[1]).toContain('this device showed no false alarms');
  });

  test('the chance of so many alarms is binomial', () => {
    expect(chanceOfAtLeast(0, 20)).toBe(1);
    expect(chanceOfAtLeast(2, 2)).toBeCloseTo(0.0025, 10);
    expect(chanceOfAtLeast(4, 20)).toBeCloseTo(0.0159, 4);
  });
});

describe('the ANOVA', () => {
  test('agrees with a case worked by hand', () => {
    const [term] = analyse([
      [1, 2, 3],
      [2, 3, 4],
      [6, 7, 8],
    ]).terms;
    expect([term.ss, term.f, term.etaSquared].map((value) => +value.toFixed(9))).toEqual([
      42, 21, 0.875,
    ]);
  });

  const share = (truth, words) =>
    Array.from({ length: 200 }, (_, seed) =>
      anovaText(analyse(simulate({ ...truth, seed })), truth),
    ).filter((text) => text.includes(words)).length / 200;

  test('finds a large effect, misses a small one, and cries wolf about one time in twenty', () => {
    const noisy = { noisePercent: 5, samplesEach: 10 };
    expect(share({ ...noisy, effectPercent: 15 }, 'finds the difference')).toBe(1);
    expect(share({ ...noisy, effectPercent: 1 }, 'misses a real')).toBeGreaterThan(0.85);
    expect(Math.abs(share({ ...noisy, effectPercent: 0 }, 'false alarm') - 0.05)).toBeLessThan(
      0.035,
    );
  });
});
