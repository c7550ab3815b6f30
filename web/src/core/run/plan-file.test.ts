import { expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { planFromOptions, repeatsIn } from '#core/plan/options.ts';
import { crossingNs, madeRun } from './made-run.test-support.ts';
import { planToJson, readPlanFile } from './plan-file.ts';
import VERSION_ONE from './samples/plan-v1.json' with { type: 'json' };

const read = (changes = {}) => readPlanFile(JSON.stringify({ ...VERSION_ONE, ...changes }));

test('version 1 opens, and what is saved opens to the same plan', () => {
  const plan = planFromOptions(read(), CATALOG);
  expect([repeatsIn(read()), plan.rounds]).toEqual([3, 6]);
  expect(plan.grids).toMatchObject([
    { ciphers: ['aes-gcm', 'chacha20-poly1305'], keyBits: [256], messageBytes: [128, 16_384] },
  ]);
  expect(planFromOptions(readPlanFile(planToJson(plan, 3)), CATALOG)).toEqual(plan);
});

test('numbers and lists may be written as JSON has them', () => {
  const { grids } = planFromOptions(read({ key: 256, size: [16, 384, '1KiB'] }), CATALOG);
  expect(grids[0].messageBytes).toEqual([16, 384, 1024]);
});

test('a Run gives its own plan', () => {
  const design = readPlanFile(JSON.stringify(madeRun(crossingNs)));
  expect(design).toMatchObject({ impl: 'lean,bulk', rounds: '12' });
});

test.each([
  [{ version: 2 }, /newer Cipherbench/],
  [{ sizes: '16' }, /no field "sizes"/],
  [{ size: {} }, /"size" must be text/],
  [{ format: 'other' }, /neither a Cipherbench plan nor a Run/],
])('%j is refused', (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});
