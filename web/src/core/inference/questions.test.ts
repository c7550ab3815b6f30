/** The stopping rule, on seeded workers whose true ratio is known. */
import { describe, expect, test } from 'vitest';
import { normalSource } from '#core/measure/simulated-device.test-support.ts';
import { LIMITS } from '#core/plan/limits.ts';
import { compareCells } from './comparison.ts';
import { unlessPairSettled } from './questions.ts';

const TRIALS = 2000;

/** Looks after six workers and after every two more, until `stops`. Gives the last comparison. */
function watch(logRatio, stops, { byWorker = true } = {}) {
  const [a, b] = [0, 1].map(() => ({ logMeans: new Map(), byWorker }));
  for (let worker = 1; ; worker++) {
    a.logMeans.set(worker, 0);
    b.logMeans.set(worker, logRatio());
    if (worker < 6 || worker % 2 === 1) continue;
    const [pair] = compareCells([[a, b]]);
    if (stops(pair) || worker === LIMITS.freshWorkers) return pair;
  }
}

const namesWinner = ({ verdict }) => verdict === 'faster' || verdict === 'slower';
const isSettled = (percent) => (pair) => unlessPairSettled(pair, percent).length === 0;

function rateOf(happens, logRatio, stops, { trials = TRIALS, ...options } = {}) {
  const ends = Array.from({ length: trials }, () => watch(logRatio, stops, options));
  return ends.filter(happens).length / trials;
}

/** Three standard errors above the rate. */
const upTo = (rate) => rate + 3 * Math.sqrt((rate * (1 - rate)) / TRIALS);

describe('identical work', { timeout: 60_000 }, () => {
  test('gets a winner at most 5% of the time at a precision of 2%', () => {
    const normal = normalSource(1);
    expect(rateOf(namesWinner, () => 0.03 * normal(), isSettled(2))).toBeLessThan(upTo(0.05));
  });

  test('gets one at most 6% of the time from someone who presses until it does', () => {
    const normal = normalSource(2);
    expect(rateOf(namesWinner, () => 0.03 * normal(), namesWinner)).toBeLessThan(upTo(0.06));
  });

  test('would get one far more often with no allowance for the looks', () => {
    const normal = normalSource(2);
    const options = { trials: 200, byWorker: false };
    expect(rateOf(namesWinner, () => 0.03 * normal(), namesWinner, options)).toBeGreaterThan(0.25);
  });
});

test('a difference as large as the precision is found, and the interval at the end holds it', () => {
  const normal = normalSource(3);
  const logRatio = () => Math.log(1.02) + 0.03 * normal();
  const ends = Array.from({ length: 500 }, () => watch(logRatio, isSettled(2)));
  expect(ends.filter(({ verdict }) => verdict === 'faster').length).toBeGreaterThan(475);
  expect(
    ends.filter(({ speedup }) => speedup.lower < 1.02 && 1.02 < speedup.upper).length,
  ).toBeGreaterThan(465);
});
