import { expect, test } from 'vitest';
import { normalSource, simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { makePlan } from '#core/plan/plan.ts';
import { calibrate } from './calibrate.ts';

const planOf = (settings = {}) =>
  makePlan([{ implementations: ['noble'] }], { rounds: 60, ...settings });

function noisyDevice(spread) {
  const normal = normalSource(4);
  return simulatedDevice({ cost: () => 20_000 * Math.exp(spread * normal()) });
}

test('finds the planted work, and only that, on a noisy device', async () => {
  const { trials, falseAlarms, detected } = await calibrate(noisyDevice(0.03), {
    trials: 30,
    plan: planOf(),
  });
  expect([trials, detected]).toEqual([30, 30]);
  expect(falseAlarms).toBeLessThan(6);
});

test('finds with a precision what it misses without', async () => {
  const design = { trials: 10, plantedPercent: 3 };
  const precision = { percent: 1, limitSeconds: 60 };
  const plain = await calibrate(noisyDevice(0.12), { ...design, plan: planOf() });
  const sharpened = await calibrate(noisyDevice(0.12), { ...design, plan: planOf({ precision }) });
  expect(plain.detected).toBeLessThan(6);
  expect(sharpened.detected).toBe(10);
});

test('reports an instrument that favours one copy and misses the planted work', async () => {
  const biased = (cell) => (cell.control ? 40_000 : 30_000) / (cell.extraCalls ? 1.5 : 1);
  const calibration = await calibrate(simulatedDevice({ cost: biased }), {
    trials: 3,
    plan: planOf(),
  });
  expect(calibration).toMatchObject({ falseAlarms: 3, detected: 0 });
});
