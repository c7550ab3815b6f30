/** The stopping rules, on seeded workers whose true ratio is known. */
import { describe, expect, test } from 'vitest';
import { normalSource } from '#core/measure/simulated-device.test-support.ts';
import { FRESH_WORKERS, LIMITS } from '#core/plan/limits.ts';
import { workersAtFirstLook } from '#core/run/run.ts';
import { compareCells, differs } from './comparison.ts';
import { stoppingOnWidth, unlessPairSettled } from './questions.ts';

const TRIALS = 2000;

/** Student's t on 3 degrees of freedom, scaled to the SD. Its worst 2% hold about half of its variance. */
function heavyTailed(sd, seed) {
  const normal = normalSource(seed);
  return () => (sd * normal()) / Math.hypot(normal(), normal(), normal());
}

/** Looks after the planned workers and after every two more, until it `stops`. Gives the last comparison. */
function watch(draw, { planned, firstLook, stops }) {
  const [a, b] = [new Map(), new Map()];
  const compare = (seen) =>
    compareCells([[a, b].map((logMeans) => ({ logMeans, firstLook: seen }))])[0];
  const samples = [];
  for (let worker = 1; ; worker++) {
    a.set(worker, 0);
    b.set(worker, draw());
    samples.push({ worker });
    if (worker < planned || worker % 2 === 1) continue;
    if (stops(compare, { samples }) || worker === LIMITS.freshWorkers) return compare(firstLook);
  }
}

const atPrecision = (percent, planned) => ({
  planned,
  stops(compare, run) {
    const questions = (own) => unlessPairSettled(compare(workersAtFirstLook(own)), percent);
    return stoppingOnWidth(questions)(run, percent).length === 0;
  },
});

const untilWinner = (planned, firstLook) => ({
  planned,
  firstLook,
  stops: (compare) => differs(compare(firstLook)),
});

function rateOf(happens, draw, rule, trials = TRIALS) {
  const ends = Array.from({ length: trials }, () => watch(draw, rule));
  return ends.filter(happens).length / trials;
}

describe('identical work, with heavy-tailed noise', { timeout: 120_000 }, () => {
  test.each([
    [0.02, FRESH_WORKERS.least],
    [0.02, FRESH_WORKERS.most],
    [0.05, FRESH_WORKERS.most],
  ])(
    'gets a winner at most 6.5 times in 100 at a planned precision: SD %f, %i workers',
    (sd, planned) => {
      expect(rateOf(differs, heavyTailed(sd, 1), atPrecision(2, planned))).toBeLessThan(0.065);
    },
  );

  test.each([FRESH_WORKERS.least, FRESH_WORKERS.most])(
    'gets one at most 7 times in 100 from someone who presses until it does: %i workers',
    (planned) => {
      expect(rateOf(differs, heavyTailed(0.03, 2), untilWinner(planned, planned))).toBeLessThan(
        0.07,
      );
    },
  );

  test('would get one far more often if later looks needed no more evidence', () => {
    expect(rateOf(differs, heavyTailed(0.03, 2), untilWinner(12), 200)).toBeGreaterThan(0.2);
  });
});

test('a difference as large as the precision is found, and the interval at the end holds it', () => {
  const noise = heavyTailed(0.03, 3);
  const ends = Array.from({ length: 500 }, () =>
    watch(() => Math.log(1.02) + noise(), atPrecision(2, 12)),
  );
  expect(ends.filter(({ verdict }) => verdict === 'faster').length).toBeGreaterThan(450);
  expect(
    ends.filter(({ speedup }) => speedup.lower < 1.02 && 1.02 < speedup.upper).length,
  ).toBeGreaterThan(460);
});
