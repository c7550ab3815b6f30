import { describe, expect, test } from 'vitest';
import { groupBy } from '#core/collections.ts';
import { compareWithin } from '#core/inference/results.ts';
import { readDataset } from '#core/import/read-dataset.ts';
import { makePlan } from '#core/plan/plan.ts';
import { analyze } from '#core/report/analysis/analyze.ts';
import { buildReport } from '#core/report/report.ts';
import { sharpeningText } from '#core/report/sharpening.ts';
import { distinctRuns } from '#core/run/distinct.ts';
import { readRun } from '#core/run/run-file.ts';
import { workerCount } from '#core/run/run.ts';
import { measure } from './measure.ts';
import { previewSharpening, sharpen } from './sharpen.ts';
import { normalSource, simulatedDevice } from './simulated-device.test-support.ts';

const PRECISION = { percent: 1, limitSeconds: 120 };
const planOf = (settings = {}, messageBytes = [1024, 16_384]) =>
  makePlan([{ implementations: ['rustcrypto', 'noble'], messageBytes }], {
    rounds: 12,
    seed: 1,
    ...settings,
  });

/** At 1 KiB noble takes twice as long, and at 16 KiB 2% longer. */
function noisyDevice({ byWorker = 0.03, byRound = 0.01, pace = () => 1, seed = 1, ...rest } = {}) {
  const normal = normalSource(seed);
  const luck = new Map();
  function cost({ implementation, messageBytes, control }, { worker }) {
    const key = [implementation, messageBytes, control, worker.number].join();
    if (!luck.has(key)) luck.set(key, byWorker * normal());
    const slowness = implementation === 'rustcrypto' ? 1 : messageBytes === 1024 ? 2 : 1.02;
    return messageBytes * slowness * pace(worker) * Math.exp(luck.get(key) + byRound * normal());
  }
  return simulatedDevice({ cost, ...rest });
}

const closePair = (run) => compareWithin(buildReport(run).headline)[0];
const addedSamples = (run) => run.samples.filter(({ worker }) => worker > 6);

describe('a precision', () => {
  test('adds workers like the planned ones, until the open pair is decided', async () => {
    const run = readRun(await measure(planOf({ precision: PRECISION }), noisyDevice()));
    expect(run.sharpenings).toMatchObject([
      { outcome: 'settled', open: 0, planned: true, workersAdded: workerCount(run) - 6 },
    ]);
    const counts = [...groupBy(addedSamples(run), ({ worker }) => worker).values()].map(
      (own) => own.length,
    );
    expect(new Set(counts)).toEqual(new Set([2 * run.cells.length]));
    expect(closePair(run)).toMatchObject({
      verdict: 'faster',
      alpha: 0.05,
      a: { cell: { implementation: 'rustcrypto' } },
    });
  });

  test('adds nothing where all is decided', async () => {
    const run = await measure(planOf({ precision: PRECISION }, [1024]), noisyDevice());
    expect([workerCount(run), sharpeningText(run)]).toEqual([
      6,
      'Sharpening to ±1% added no worker. Every comparison is settled.',
    ]);
  });

  test('stops at its time limit, and says what is left', async () => {
    const precision = { percent: 0.1, limitSeconds: 10 };
    const run = await measure(planOf({ precision }), noisyDevice({ byWorker: 0.3 }));
    expect(run.durationMs / 1000).toBeGreaterThan(7);
    expect(run.durationMs / 1000).toBeLessThan(11);
    expect(sharpeningText(run)).toMatch(
      /It reached its time limit of 10 s with 1 comparison not yet settled/,
    );
  });

  test('gives most of a short limit to the planned rounds, and keeps within it', async () => {
    const runWith = (settings) =>
      measure(planOf({ rounds: null, ...settings }), noisyDevice({ byWorker: 0 }));
    const limited = await runWith({ precision: { percent: 1, limitSeconds: 3 } });
    const budgeted = await runWith({ budgetSeconds: 3 });
    expect(limited.samples.length / budgeted.samples.length).toBeGreaterThan(1.3);
    expect(limited.durationMs).toBeLessThan(3000);
  });

  test('gives the ANOVA of two contenders the p of their verdict', async () => {
    const run = await measure(planOf({ precision: PRECISION }, [16_384]), noisyDevice());
    const { anova } = analyze(readDataset([{ name: 'run', kind: 'runs', runs: [run] }]), {});
    expect(workerCount(run)).toBeGreaterThan(6);
    expect(anova.terms[0].p / closePair(run).p).toBeCloseTo(1, 6);
  });

  test('keeps sizes comparable when the device slows down after the planned workers', async () => {
    const device = noisyDevice({ pace: ({ number }) => (number > 7 ? 2 : 1) });
    const run = await measure(planOf({ precision: PRECISION }), device);
    const [small, large] = buildReport(run).cells.filter(
      ({ cell }) => cell.implementation === 'rustcrypto',
    );
    expect(workerCount(run)).toBeGreaterThan(12);
    expect(Math.abs(large.time.value / small.time.value / 16 - 1)).toBeLessThan(0.06);
  });
});

describe('a press of Sharpen', () => {
  test('keeps every earlier sample, and its Run takes the place of the earlier one', async () => {
    const device = noisyDevice();
    const first = await measure(planOf(), device);
    const second = readRun(await sharpen(first, PRECISION, device));
    expect([first.version, second.version, second.id]).toEqual([3, 3, first.id]);
    expect(second.samples.slice(0, first.samples.length)).toEqual(first.samples);
    expect([closePair(first).verdict, closePair(second).verdict]).toEqual(['unresolved', 'faster']);
    expect(distinctRuns([first, second]).runs).toEqual([second]);
    expect(previewSharpening(second, PRECISION)).toEqual({ open: 0, seconds: 0 });
  });

  test('that is stopped leaves a complete Run, of whole workers', async () => {
    const device = noisyDevice();
    const first = await measure(planOf({ rounds: 360 }), device);
    const controller = new AbortController();
    const onProgress = ({ finishedRounds }) => finishedRounds > 440 && controller.abort();
    const run = readRun(
      await sharpen(first, PRECISION, device, { signal: controller.signal, onProgress }),
    );
    expect(run).toMatchObject({
      status: 'complete',
      sharpenings: [{ outcome: 'cancelled', open: 1 }],
    });
    expect(run.samples).toHaveLength((first.samples.length * 7) / 6);
  });

  test('is refused for a Run from another device', async () => {
    const run = await measure(planOf(), noisyDevice());
    const foreign = { ...run, environment: { ...run.environment, cores: 64 } };
    await expect(sharpen(foreign, PRECISION, noisyDevice())).rejects.toThrow(/another device/);
  });
});
