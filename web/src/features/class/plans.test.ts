import { describe, expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { measure } from '#core/measure/measure.ts';
import { previewPlan } from '#core/measure/preview.ts';
import { normalSource, simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { decodeResult, encodeResult } from './code.ts';
import { isLoopback, planLink } from './links.ts';
import { classPlanById, classPlanFromLink } from './own-plans.ts';
import { cellsOf, CLASS_PLANS, planToRun } from './plans.ts';
import { isTimed, resultOf } from './result.ts';

const LAPTOP_WORKER_START_NS = 150e6;
const LAPTOP_CHECK_NS = 50e6;

/** A 1 ms clock, and engines, checks and worker starts all slower than a laptop's. */
function phone(slowdown, catalog = CATALOG) {
  const noise = normalSource(3);
  const cost = ({ cipher, implementation, messageBytes }) => {
    const rate = CATALOG.ciphers.find(({ id }) => id === cipher).planningBytesPerSecond;
    const laptopNs = (2000 + (messageBytes / rate) * 1e9) / (implementation === 'tuned' ? 3 : 1);
    return slowdown * laptopNs * Math.exp(0.1 * noise());
  };
  let overheadNs = 0;
  const worker = () => {
    overheadNs += slowdown * LAPTOP_WORKER_START_NS;
    const check = async () => {
      overheadNs += slowdown * LAPTOP_CHECK_NS;
      return { passed: true, detail: 'Simulated.' };
    };
    return { check };
  };
  const device = simulatedDevice({ cost, stepNs: 1e6, worker, catalog });
  return { ...device, nowMs: () => device.nowMs() + overheadNs / 1e6 };
}

test('a plan’s number stands for the same cells for ever', () => {
  const cells = CLASS_PLANS.map(({ contenders, workloads }, at) =>
    [
      at + 1,
      ...workloads.map(({ messageBytes }) => messageBytes),
      ...contenders.map((c) => c.implementation + c.keyBits + c.cipher),
    ].join(' '),
  );
  expect(cells).toEqual([
    '1 64 16384 rustcrypto128aes-gcm tuned128aes-gcm noble128aes-gcm webcrypto128aes-gcm',
    '2 64 16384 rustcrypto128aes-ctr rustcrypto128aes-gcm rustcrypto128aes-gcm-siv rustcrypto128aes-siv',
    '3 64 16384 rustcrypto128aes-gcm rustcrypto256chacha20-poly1305 rustcrypto128aegis-128l rustcrypto128ascon-aead128',
  ]);
});

describe.each(CLASS_PLANS)('$id', (plan) => {
  test('asks only for what exists', () => {
    const { cells, notes } = previewPlan(planToRun(plan), CATALOG);
    expect(notes).toEqual([]);
    expect(cells).toHaveLength(cellsOf(plan).length);
  });

  test('times every cell within 30 simulated seconds on a phone 6× slower', async () => {
    const run = await measure(planToRun(plan), phone(6));
    expect(run.durationMs).toBeLessThanOrEqual(30_000);
    expect(resultOf(run, plan, 1).times.filter(isTimed)).toHaveLength(8);
  });
});

describe('a plan from the Benchmark page', () => {
  const planFrom = (query) => classPlanFromLink(new URLSearchParams(query));

  test.each([
    'preset=quick',
    'preset=aead',
    'preset=ghash',
    'cipher=aes-gcm,chacha20-poly1305&key=256&impl=noble,tuned&direction=decrypt&aad=16&scope=kernel,per-message',
  ])('%s is run on a slow phone, and its result comes back whole', async (query) => {
    const plan = planFrom(query);
    expect(classPlanById(plan.id)).toEqual(plan);
    const result = decodeResult(
      encodeResult(resultOf(await measure(planToRun(plan), phone(6)), plan, 1)),
    );
    expect([result.plan, result.times.length]).toEqual([plan, cellsOf(plan).length]);
    const timed = cellsOf(plan).filter((_, at) => isTimed(result.times[at]));
    expect(new Set(timed.map(({ label }) => label)).size).toBe(plan.contenders.length);
  });

  test.each([
    ['preset=libraries', /^It asks for \d+ timings of \d+ contenders/],
    ['preset=leak', /no winner/],
    ['preset=stream', /too long on a phone/],
    ['impl=noble&size=2MiB', /1 MiB at most/],
    ['', /holds no plan/],
  ])('%j is refused with its reason', (query, reason) => {
    expect(() => planFrom(query)).toThrow(reason);
  });

  test.each([
    'encrypt.64/aes-gcm.128.nob',
    'encrypt.64',
    'encrypt.64/aes-gcm.128',
    'x.1/aes-gcm.128.noble',
    'encrypt.64,encrypt.64/aes-gcm.128.noble',
  ])('%j is no plan', (id) => {
    expect(classPlanById(id)).toBeUndefined();
  });
});

describe('the result of a run', () => {
  const [plan] = CLASS_PLANS;

  test('has the true times and winner, no name, and the reason for each gap', async () => {
    const rows = CATALOG.rows.map((row) =>
      row.implementation === 'webcrypto' ? { ...row, unavailable: 'Plain HTTP.' } : row,
    );
    const cost = ({ implementation, messageBytes }) =>
      (implementation === 'tuned' ? 100 : 300) * messageBytes;
    const device = simulatedDevice({ cost, catalog: { ...CATALOG, rows } });
    device.environment.userAgent =
      'Mozilla/5.0 (Android 15; Mobile; rv:153.0) Gecko/153.0 Firefox/153.0';
    const run = await measure(planToRun(plan), device);
    const { times, name, kind } = resultOf(run, plan, 1);
    expect([name, kind]).toEqual(['', 'Phone']);
    expect(times.slice(4).map((t) => t.won ?? t)).toEqual([false, true, false, 'unavailable']);
    expect(times[1].ns / 6400).toBeCloseTo(1, 1);
    expect(resultOf({ ...run, status: 'cancelled' }, plan, 1)).toBeNull();
  });

  test('says which cells a very slow device dropped', async () => {
    const run = await measure(planToRun(plan), phone(15));
    expect(resultOf(run, plan, 1).times.filter((t) => t === 'dropped')).toHaveLength(4);
  });
});

test('links keep the sub-path, and loopback addresses are told from the room’s', () => {
  expect(planLink('https://example.org/a/b/?x=1#/class', CLASS_PLANS[0])).toBe(
    'https://example.org/a/b/#/class/run/libraries',
  );
  const own = ['localhost:4173', 'a.localhost', '127.0.0.1', '127.1', '[::1]', '0.0.0.0'];
  const shared = ['192.168.1.7:4173', 'localhost.example.org', '127.example.org'];
  expect([...own, ...shared].filter((host) => isLoopback(`http://${host}/`))).toEqual(own);
});
