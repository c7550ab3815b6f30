import { expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { loadEngine } from '#libraries/load.ts';
import { deviceClock } from '#core/measure/clock.ts';
import { measure } from '#core/measure/measure.ts';
import { simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { expandPlan } from '#core/plan/expand.ts';
import { planFromOptions } from '#core/plan/options.ts';
import { buildReport } from '#core/report/report.ts';
import { readRun } from '#core/run/run-file.ts';
import { MessageBuffers } from './inputs.ts';
import { longestStallNs } from './stall.ts';
import { stream } from './stream.ts';

const cellsOf = (options) => expandPlan(planFromOptions(options, CATALOG), CATALOG).cells;

/** Records each chunk that is encrypted, and how many calls were ever waiting together. */
async function watchedJob(options, more = {}) {
  const seen = { chunks: [], waiting: 0, mostWaiting: 0 };
  const engine = await loadEngine('webcrypto');
  async function create(request) {
    const keyed = await engine.create(request);
    async function encrypt(nonce, aad, chunk, output) {
      seen.chunks.push([Buffer.from(nonce).toString('hex'), chunk.length, chunk[0]]);
      seen.mostWaiting = Math.max(seen.mostWaiting, ++seen.waiting);
      return keyed.encrypt(nonce, aad, chunk, output).finally(() => seen.waiting--);
    }
    return { ...keyed, encrypt, ...more.cipher };
  }
  const context = {
    catalog: CATALOG,
    buffers: new MessageBuffers(),
    clock: deviceClock(1000),
    reportStreamed() {},
  };
  const job = await stream.createJob(cellsOf(options)[0], {
    ...context,
    loadEngine: async () => ({ create }),
    ...more,
  });
  return { job, seen };
}

test('a stream alone times Web Crypto, at each chunk size', () => {
  const cells = cellsOf({ direction: 'stream', 'file-size': '2GB', size: '64KiB,1MiB,8MiB' });
  expect(cells.map((cell) => [cell.implementation, cell.fileBytes, cell.messageBytes])).toEqual(
    [2 ** 16, 2 ** 20, 2 ** 23].map((bytes) => ['webcrypto', 2e9, bytes]),
  );
});

test.each([
  [{ cipher: 'aes-ctr' }, 'has no tag'],
  [{ cipher: 'aes-cbc-hmac-sha512' }, 'unpredictable IVs'],
  [{ size: '16' }, 'from 1 KiB to 16 MiB'],
  [{ 'file-size': '0' }, 'empty file'],
  [{ 'file-size': '2TB' }, 'limit on file size'],
])('%o is refused', (options, reason) => {
  expect(() => cellsOf({ direction: 'stream', ...options })).toThrow(reason);
});

test('the visitor’s file goes through in numbered chunks, with the last one marked', async () => {
  const ownFile = new Blob(['a'.repeat(1024), 'b'.repeat(1024), 'c']);
  const { job, seen } = await watchedJob({ 'file-size': '2049', size: '1KiB' }, { ownFile });
  await job.run(1);
  expect(seen.chunks).toEqual([
    ['000000000000000000000000', 1024, 97],
    ['000000000000000000000100', 1024, 98],
    ['000000000000000000000201', 1, 99],
  ]);
});

test.each([1, 4])(
  'with %i in flight, what is held does not grow with the file',
  async (inFlight) => {
    const { job, seen } = await watchedJob({
      'file-size': '20MB',
      size: '64KiB',
      'in-flight': String(inFlight),
    });
    await job.run(1);
    expect(seen.mostWaiting).toBe(inFlight);
    expect(job.observe().heldBytes / 65_536).toBeGreaterThanOrEqual(inFlight);
    expect(job.observe().heldBytes / 65_536).toBeLessThanOrEqual(2 * inFlight + 4);
  },
);

test('a cipher that loses bytes fails its stream', async () => {
  const cipher = { decrypt: async () => new Uint8Array(1) };
  const { job } = await watchedJob({ 'file-size': '2KiB', size: '1KiB' }, { cipher });
  await expect(job.run(1)).rejects.toThrow('gave back 2 bytes for a file of 2,048 bytes');
});

test('throughput counts the file, and the Run is stored as version 3', async () => {
  const plan = planFromOptions({ 'file-size': '50MB', size: '1MiB', rounds: '6' }, CATALOG);
  const run = await measure(plan, simulatedDevice({ cost: ({ fileBytes }) => 4 * fileBytes }));
  expect(buildReport(readRun(run)).summary[0]).toMatch(/decrypted 50 MB at 250 MB\/s/);
  expect(run.version).toBe(3);
});

test('a stall is the longest stretch without a turn, and not the whole wait', async () => {
  let nowNs = 0;
  const clock = { nowNs: () => nowNs, stepNs: 10 };
  async function work() {
    for (const blockedNs of [300, 700, 200]) {
      nowNs += blockedNs;
      await new Promise((resume) => setTimeout(resume, 20));
    }
  }
  expect(await longestStallNs(work, clock)).toBe(700);
});
