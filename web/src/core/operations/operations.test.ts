import { expect, test, vi } from 'vitest';
import { runsToJson } from '#core/run/run.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { measure } from '#core/measure/measure.ts';
import { simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { planFromOptions } from '#core/plan/options.ts';
import { methodsParagraph } from '#core/report/methods.ts';
import { buildReport } from '#core/report/report.ts';
import { parseRuns } from '#core/run/run-file.ts';
import { OPERATIONS } from './operations.ts';

// The new operation's module, and its line in the list. Nothing else is told of it.
vi.mock('./operations.ts', async (original) => {
  const list = await original();
  list.OPERATIONS.shred = {
    label: 'Shredding',
    noun: 'shredding',
    describeSpan: () => 'one pass through the blades',
    fields: ['messageBytes'],
    whyUndefined: ({ kind, name }) => (kind === 'aead' ? null : `${name} jams the blades.`),
    createJob: async ({ implementation, messageBytes }, { clock }) => ({
      run(iterations) {
        clock.trueNs += iterations * messageBytes * (implementation === 'tuned' ? 2 : 8);
      },
    }),
  };
  return list;
});

test('a new operation goes from options to a plan, a stored Run and its report', async () => {
  const options = {
    ...{ direction: 'shred', cipher: 'aes-gcm,aes-ctr', impl: 'rustcrypto,tuned' },
    ...{ size: '1KiB', aad: '0,16', rounds: '12' },
  };
  const createJob = (cell, clock) => OPERATIONS[cell.direction].createJob(cell, { clock });
  const measured = await measure(planFromOptions(options, CATALOG), simulatedDevice({ createJob }));
  const [run] = parseRuns(runsToJson([measured]));

  expect(run.notes).toEqual(['AES-CTR jams the blades.']);
  const { workloads } = buildReport(run);
  expect(workloads.map(({ label }) => label)).toEqual(['Shredding 1 KiB']);
  const speeds = workloads[0].ranked.map(({ throughput }) => Math.round(throughput.value / 5) * 5);
  expect(speeds).toEqual([500, 125]);
  expect(methodsParagraph(run)).toMatch(/timed shredding with.*span was one pass through/);
});

test('a cold start gets a new worker for every sample, and is not said to be warmed up', async () => {
  const download = { bytes: 900, gzipBytes: 300 };
  const calls = [];
  const createJob = async (_, clock) => ({
    run(iterations) {
      calls.push(iterations);
      clock.trueNs += 3e6;
    },
    download: async () => download,
  });
  const device = simulatedDevice({ createJob });
  const options = { direction: 'cold-start', impl: 'noble', rounds: '12' };
  const run = await measure(planFromOptions(options, CATALOG), device);

  // The cell and its control in each round, and one more worker for the check.
  expect(calls).toEqual(Array(24).fill(1));
  expect(device.workers).toHaveLength(25);
  for (const { elapsedNs } of run.samples) expect(elapsedNs / 3e6).toBeCloseTo(1, 2);
  expect(run.contenders).toMatchObject([{ download }]);
  expect(methodsParagraph(run)).toMatch(/span was loading the library.*checked before timing\./);
});
