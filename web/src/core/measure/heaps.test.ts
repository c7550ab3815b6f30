import { expect, test } from 'vitest';
import { makePlan } from '#core/plan/plan.ts';
import { buildReport } from '#core/report/report.ts';
import { withSeparateHeaps } from './heaps.ts';
import { measure } from './measure.ts';
import { simulatedDevice } from './simulated-device.test-support.ts';

test('a contender whose garbage slows its heap leaves the others’ times alone', async () => {
  const isLittered = (worker) => worker.cells.some((cell) => cell.implementation === 'noble');
  const device = simulatedDevice({
    cost: (cell, { worker }) => cell.messageBytes * (isLittered(worker) ? 30 : 10),
  });
  const heapOf = (cell) => String(cell.implementation === 'noble');
  const startWorker = () => withSeparateHeaps(device.startWorker, heapOf);
  const plan = makePlan([{ implementations: ['rustcrypto', 'noble'], messageBytes: [100, 1000] }], {
    rounds: 12,
  });
  const { cells } = buildReport(await measure(plan, { ...device, startWorker }));
  const nsPerByte = cells.map(({ cell, time }) => [
    cell.implementation,
    Math.round(time.value / cell.messageBytes),
  ]);
  expect(nsPerByte.sort()).toEqual([
    ['noble', 30],
    ['noble', 30],
    ['rustcrypto', 10],
    ['rustcrypto', 10],
  ]);
  expect(device.workers.every(({ ended }) => ended)).toBe(true);
});
