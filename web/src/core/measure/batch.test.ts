import { describe, expect, test } from 'vitest';
import { timeBatch } from './batch.ts';
import { measureStepNs } from './clock.ts';
import { simulatedClock } from './simulated-device.test-support.ts';
import { CellTimer } from './cell-timer.ts';

const jobOf = (clock, opNs) => ({
  run: (iterations) => void (clock.trueNs += iterations * opNs),
});

describe.each([5_000, 20_000, 100_000, 1_000_000])('with a clock step of %i ns', (stepNs) => {
  test('the step is found', () => {
    expect(measureStepNs(simulatedClock(stepNs).nowNs)).toBe(stepNs);
  });

  test.each([37, 4_321, 270_000, 83_400_000])('an operation of %i ns is timed', async (ns) => {
    const clock = simulatedClock(stepNs);
    const { elapsedNs, iterations } = await timeBatch(jobOf(clock, ns), clock, ns);
    // Half a tick at most can be lost, in a batch of 20 ticks or more.
    expect(Math.abs(elapsedNs / iterations / ns - 1)).toBeLessThan(0.025);
  });

  test('a batch that was sized far too short still spans enough ticks', async () => {
    const clock = simulatedClock(stepNs);
    const { elapsedNs } = await timeBatch(jobOf(clock, 10), clock, 1e9);
    expect(elapsedNs).toBeGreaterThanOrEqual(stepNs * (stepNs > 20_000 ? 10 : 100));
  });
});

test('a batch is twice as long in a worker that takes turns with others', async () => {
  const clock = Object.assign(simulatedClock(5000), { takesTurns: true });
  expect((await timeBatch(jobOf(clock, 1000), clock, 1000)).iterations).toBe(2000);
});

test('warm-up outlasts a compiler that takes 80 ms to arrive', async () => {
  const clock = simulatedClock(5000);
  const timer = new CellTimer(clock, async () => ({
    run: (iterations) => void (clock.trueNs += iterations * (clock.trueNs < 80e6 ? 5000 : 1000)),
  }));
  await timer.prepare([{ messageBytes: 16, aadBytes: 0, clients: 0 }]);
  const [{ elapsedNs, iterations }] = await timer.timeRound([0]);
  expect(elapsedNs / iterations / 1000).toBeCloseTo(1, 1);
  expect(elapsedNs / 1e6).toBeCloseTo(1, 1);
});

test.each([
  ['ends early where the job is as fast as before', 0, [0, 10e6]],
  ['still waits for the compiler where it is not', 80e6, [80e6, 90e6]],
])('a warm-up that knows what speed to expect %s', async (_, compiledAtNs, [least, most]) => {
  const clock = simulatedClock(5000);
  const timer = new CellTimer(clock, async () => ({
    run: (calls) => void (clock.trueNs += calls * (clock.trueNs < compiledAtNs ? 2000 : 1000)),
  }));
  await timer.prepare([{ messageBytes: 16, aadBytes: 0, clients: 0, knownNs: 1000 }]);
  expect(clock.trueNs).toBeGreaterThan(least);
  expect(clock.trueNs).toBeLessThan(most);
});

test.each([
  { nsPerByte: 1, canTouch: true, untimed: 1 },
  { nsPerByte: 100, canTouch: true, untimed: 0 },
  { nsPerByte: 100, canTouch: false, untimed: 1 },
])('a large message’s first touch is never timed: %j', async ({ nsPerByte, canTouch, untimed }) => {
  const clock = simulatedClock(5000);
  let fullSizeOperations = 0;
  const timer = new CellTimer(clock, async ({ messageBytes }) => {
    let faultsNs = messageBytes;
    const touchMemory = () => {
      clock.trueNs += faultsNs;
      faultsNs = 0;
    };
    const run = (iterations) => {
      touchMemory();
      clock.trueNs += iterations * messageBytes * nsPerByte;
      if (messageBytes === 1e7) fullSizeOperations += iterations;
    };
    return { run, touchMemory: canTouch ? touchMemory : undefined };
  });
  await timer.prepare([{ messageBytes: 1e7, aadBytes: 0, clients: 0 }]);
  expect(fullSizeOperations).toBe(untimed);
  const [{ elapsedNs, iterations }] = await timer.timeRound([0]);
  expect(elapsedNs / iterations / (1e7 * nsPerByte)).toBeCloseTo(1, 2);
});
