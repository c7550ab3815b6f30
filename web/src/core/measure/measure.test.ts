import { describe, expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { groupBy } from '#core/collections.ts';
import { makePlan } from '#core/plan/plan.ts';
import { Random } from '#core/random.ts';
import { buildReport } from '#core/report/report.ts';
import { readRun } from '#core/run/run-file.ts';
import { roundCount, workerCount } from '#core/run/run.ts';
import { measure } from './measure.ts';
import { simulatedDevice } from './simulated-device.test-support.ts';

const GRID = { implementations: ['rustcrypto', 'webcrypto'], messageBytes: [1024, 16_384] };
const planOf = (settings = {}, grid = {}) =>
  makePlan([{ ...GRID, ...grid }], { rounds: 12, seed: 1, ...settings });
const cost = (cell) => cell.messageBytes * (cell.implementation === 'rustcrypto' ? 8 : 2);
const kinds = (run) => run.warnings.map(({ kind }) => kind);
const problems = (run) => run.cells.filter((cell) => cell.problem && !cell.control);
const orders = (run) =>
  [...groupBy(run.samples, ({ round }) => round).values()].map((own) => own.map((s) => s.cell));

describe('a run', () => {
  test('times every cell and a control once a round, in six fresh workers', async () => {
    const device = simulatedDevice({ cost });
    const run = readRun(await measure(planOf(), device));
    expect(run.status).toBe('complete');
    expect(run.warnings).toEqual([]);
    expect(run.cells.filter(({ control }) => control)).toMatchObject([{ messageBytes: 16_384 }]);
    expect(orders(run).map((order) => order.toSorted())).toEqual(Array(12).fill([0, 1, 2, 3, 4]));
    expect(new Set(orders(run).map(String)).size).toBeGreaterThan(8);
    expect(workerCount(run)).toBe(6);
    expect(device.workers.every(({ ended }) => ended)).toBe(true);
  });

  test.each([5_000, 1_000_000])('recovers the true speeds with a %i ns clock', async (stepNs) => {
    const run = await measure(planOf(), simulatedDevice({ cost, stepNs }));
    const [fast, slow] = buildReport(run).headline.ranked;
    expect(fast.throughput.value / 500).toBeCloseTo(1, 1.7);
    expect(slow.throughput.value / 125).toBeCloseTo(1, 1.7);
    expect(kinds(run)).toEqual(stepNs > 5000 ? ['coarse-clock'] : []);
  });

  test('repeats its order from the seed', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map(async (seed) =>
        orders(await measure(planOf({ seed }), simulatedDevice({ cost }))),
      ),
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test('gives no number to an implementation that fails its check', async () => {
    const check = async (row) => ({ passed: row.implementation !== 'webcrypto', detail: 'Tag.' });
    const run = await measure(planOf(), simulatedDevice({ cost, worker: () => ({ check }) }));
    expect(buildReport(run).cells.map(({ cell }) => cell.implementation)).not.toContain(
      'webcrypto',
    );
    expect(problems(run).map(({ problem }) => problem.reason)).toEqual(
      Array(2).fill('It failed the correctness check: Tag.'),
    );
  });

  test('leaves what the browser lacks empty, with the reason', async () => {
    const rows = CATALOG.rows.map((row) => ({
      ...row,
      unavailable: row.implementation === 'webcrypto' ? 'No crypto.subtle.' : null,
    }));
    const device = simulatedDevice({ cost, catalog: { ...CATALOG, rows } });
    expect(problems(await measure(planOf(), device))[0].problem).toEqual({
      kind: 'unavailable',
      reason: 'No crypto.subtle.',
    });
    await expect(measure(planOf({}, { implementations: ['webcrypto'] }), device)).rejects.toThrow(
      /None of this plan can be timed here. No crypto.subtle/,
    );
  });

  test('voids all of a cell that throws in a late round, and only that cell', async () => {
    const failing = (cell, { worker }) => {
      if (worker.number === 5 && cost(cell) === 2048) throw new RangeError('allocation failed');
      return cost(cell);
    };
    const run = await measure(planOf(), simulatedDevice({ cost: failing }));
    expect(problems(run)).toMatchObject([
      { problem: { reason: expect.stringMatching(/^Out of memory/) } },
    ]);
    expect(orders(run).map((order) => order.length)).toEqual(Array(12).fill(4));
  });

  test('keeps its whole rounds when cancelled, though the worker never answers', async () => {
    const controller = new AbortController();
    let calls = 0;
    const worker = (_, timer) => ({
      timeRound(order) {
        if (++calls <= 5) return timer.timeRound(order);
        controller.abort();
        return new Promise(() => {});
      },
    });
    const device = simulatedDevice({ cost, worker });
    const run = await measure(planOf(), device, { signal: controller.signal });
    expect([run.status, roundCount(run), kinds(run)]).toEqual(['cancelled', 5, ['few-workers']]);
    expect(device.workers.every(({ ended }) => ended)).toBe(true);
  });

  test('keeps its whole rounds when the shared worker crashes', async () => {
    const crash = { timeRound: () => Promise.reject(new Error('Crashed.')) };
    // Worker 0 makes the checks and the reference outputs.
    const worker = ({ number }) => (number === 3 ? crash : {});
    const run = await measure(planOf(), simulatedDevice({ cost, worker }));
    expect([run.status, run.error, roundCount(run)]).toEqual(['failed', 'Crashed.', 4]);
  });

  test('gives a large message its own worker, whose crash costs only that cell', async () => {
    const large = 64 * 2 ** 20;
    const worker = (self, timer) => ({
      async timeRound(order) {
        if (self.cells.some((cell) => cost(cell) === 2 * large)) throw new Error('Crashed.');
        return timer.timeRound(order);
      },
    });
    const device = simulatedDevice({ cost, worker });
    const run = await measure(planOf({}, { messageBytes: [16_384, large] }), device);
    expect([run.status, roundCount(run), problems(run).length]).toEqual(['complete', 12, 1]);
    const holders = device.workers.filter(({ cells }) =>
      cells.some((c) => c.messageBytes === large),
    );
    expect(holders.map(({ cells }) => cells.length)).toEqual(Array(7).fill(1));
  });

  test('times several workers from the first start to the last finish', async () => {
    // Simulated workers take turns on one core, so two of them can be no faster than one.
    const grid = { implementations: ['rustcrypto'], messageBytes: [16_384], workers: [1, 2] };
    const { cells } = buildReport(await measure(planOf({}, grid), simulatedDevice({ cost })));
    expect(cells.map(({ throughput }) => Math.round(throughput.value))).toEqual([125, 125]);
  });

  test('times a round again if the tab was hidden during it', async () => {
    let [calls, hidden, timesHidden] = [0, false, 0];
    const visibility = {
      isHidden: () => hidden,
      timesHidden: () => timesHidden,
      whenVisible: async () => (hidden = false),
    };
    const worker = (_, timer) => ({
      timeRound(order) {
        if (++calls === 4) [hidden, timesHidden] = [true, 1];
        return timer.timeRound(order);
      },
    });
    const throttled = (cell) => cost(cell) * (hidden ? 10 : 1);
    const run = await measure(planOf(), simulatedDevice({ cost: throttled, worker, visibility }));
    expect([calls, roundCount(run), kinds(run)]).toEqual([13, 12, ['hidden-tab']]);
    expect(buildReport(run).headline.ranked[0].throughput.value / 500).toBeCloseTo(1, 2);
  });

  test('notices drift and unoptimised WebAssembly', async () => {
    const slowing = (cell, { worker }) => cost(cell) * (1 + worker.number / 10);
    const worker = () => ({ wasmIsOptimised: async () => false });
    const run = await measure(planOf(), simulatedDevice({ cost: slowing, worker }));
    expect(kinds(run)).toEqual(['unoptimised-wasm', 'drift']);
  });
});

describe('a preset', () => {
  const preset = planOf(
    { rounds: null, budgetSeconds: 8, trimToBudget: true },
    { messageBytes: [1024, 2 ** 20] },
  );
  const runAt = (slowness) => measure(preset, simulatedDevice({ cost: (c) => cost(c) * slowness }));

  test.each([
    [1, []],
    [20, ['dropped-rounds']],
    [200, ['dropped-cells']],
  ])('fits its budget on a device %i times slower', async (slowness, expected) => {
    const run = await runAt(slowness);
    expect(kinds(run)).toEqual(expect.arrayContaining(expected));
    expect(run.durationMs).toBeLessThan(8000);
    expect(roundCount(run)).toBeGreaterThanOrEqual(slowness === 1 ? 60 : 6);
    expect(problems(run).map((cell) => cell.messageBytes)).toEqual(
      slowness === 200 ? [2 ** 20, 2 ** 20] : [],
    );
  });
});

test('a round times the contenders of each workload back to back, in every order', async () => {
  const run = await measure(planOf({ rounds: 60 }), simulatedDevice({ cost }));
  const rounds = [...groupBy(run.samples, ({ round }) => round).values()];
  for (const samples of rounds) {
    const sizes = samples.map(({ cell }) => run.cells[cell].messageBytes);
    expect(sizes.filter((size, at) => size !== sizes[at - 1])).toHaveLength(2);
  }
  expect(new Set(rounds.map(([first]) => first.cell)).size).toBe(run.cells.length);
});

test.each([
  ['twelve workers where calls are quick', 2000, 12],
  ['six longer ones where rare pauses could otherwise be missed', 500_000, 6],
])('a run takes %s', async (_, callNs, workers) => {
  const run = await measure(planOf({ rounds: null }), simulatedDevice({ cost: () => callNs }));
  expect(workerCount(run)).toBe(workers);
});

test('a preset that must drop cells keeps the workload that the finding is about', async () => {
  const settings = { rounds: null, budgetSeconds: 9, trimToBudget: true };
  const plan = planOf(settings, { messageBytes: [16, 128, 1024, 16_384] });
  const run = await measure(plan, simulatedDevice({ cost: (cell) => cost(cell) * 720 }));
  expect(kinds(run)).toContain('dropped-cells');
  expect(run.durationMs).toBeLessThan(9000);
  expect(buildReport(run).headline.workload.messageBytes).toBe(16_384);
});

test.each([2_000, 100_000])(
  'a rare pause counts in full, where a call takes %i ns',
  async (callNs) => {
    const random = new Random(1);
    // Each 300th call of one contender does the work of 150 more.
    async function createJob({ implementation }, clock) {
      let calls = random.below(300);
      return {
        run(iterations) {
          const pauses = Math.floor((calls + iterations) / 300) - Math.floor(calls / 300);
          calls += iterations;
          clock.trueNs +=
            callNs * (iterations + (implementation === 'webcrypto' ? 150 * pauses : 0));
        },
      };
    }
    const plan = planOf({ rounds: null }, { messageBytes: [1024] });
    const run = await measure(plan, simulatedDevice({ createJob }));
    const [steady, pausing] = buildReport(run).headline.ranked;
    expect(Math.abs(pausing.time.value / steady.time.value - 1.5)).toBeLessThan(0.12);
    expect(steady.time.value / callNs).toBeCloseTo(1, 2);
  },
);

describe('wrong output', () => {
  const runWith = (isWrong) => {
    async function createJob(cell, clock) {
      let calls = 0;
      return {
        run(iterations) {
          calls += iterations;
          clock.trueNs += iterations * cost(cell);
        },
        checksum: async () =>
          cell.messageBytes + Number(cell.implementation === 'noble' && isWrong(cell, calls)),
      };
    }
    const plan = planOf({ rounds: 600 }, { implementations: ['rustcrypto', 'noble'] });
    return measure(plan, simulatedDevice({ createJob }));
  };

  test('at one size fails that cell before it is timed', async () => {
    const run = await runWith((cell) => cell.messageBytes > 1024);
    expect(problems(run)).toMatchObject([
      {
        implementation: 'noble',
        messageBytes: 16_384,
        problem: { reason: expect.stringMatching(/before timing.*RustCrypto/) },
      },
    ]);
    expect(buildReport(run).cells).toHaveLength(3);
  });

  test('that starts during the rounds voids the samples already taken', async () => {
    const run = await runWith((cell, calls) => calls * cost(cell) > 75e6);
    expect(problems(run).map(({ problem }) => problem.reason)).toEqual(
      Array(2).fill(expect.stringContaining('after timing')),
    );
    expect(run.samples.filter(({ cell }) => run.cells[cell].implementation === 'noble')).toEqual(
      [],
    );
  });
});
