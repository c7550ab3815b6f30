import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAN_OPTIONS } from '#core/plan/options.ts';
import { PRESETS } from '#core/plan/presets.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { readForm, withField } from './plan-form.ts';

const read = (query: string | Record<string, string>) =>
  readForm(new URLSearchParams(query), CATALOG);

test('no query means the first preset', () => {
  expect(read('')).toMatchObject({
    preset: PRESETS[0],
    plan: PRESETS[0].planFor(CATALOG),
    problems: {},
  });
});

test.each(PRESETS)('changing one level of $id keeps its others', ({ id, planFor }) => {
  const changed = read(withField(read({ preset: id }), 'size', '4k'));
  expect(changed.preset).toBeNull();
  expect(changed.plan?.grids).toEqual([{ ...planFor(CATALOG).grids[0], messageBytes: [4096] }]);
});

test('rounds and seed leave a preset a preset, and go when emptied', () => {
  const options = withField(read('preset=aead&seed=7'), 'rounds', '12');
  expect(options).toEqual({ preset: 'aead', seed: '7', rounds: '12' });
  expect(withField(read(options), 'seed', '')).toEqual({ preset: 'aead', rounds: '12' });
});

test('a wrong field keeps its text, is named, and spares the others', () => {
  const form = read('cipher=aes-ctr&size=12 parsecs&sise=1');
  expect(form.plan).toBeNull();
  expect(form.fields).toMatchObject({ cipher: 'aes-ctr', size: '12 parsecs', key: '128' });
  expect(Object.keys(form.problems)).toEqual(['size']);
  expect(form.ignored).toContain('"sise"');
  expect(read(withField(form, 'size', '12')).plan?.grids[0]?.ciphers).toEqual(['aes-ctr']);
});

test('any link gives a plan or says what is wrong', () => {
  const name = fc.oneof(fc.constantFrom(...PLAN_OPTIONS, '__proto__'), fc.string());
  const text = fc.oneof(fc.string(), fc.constantFrom('aead', 'aes-gcm', 'all', '16', '1e9', '-1'));
  const property = fc.property(fc.array(fc.tuple(name, text), { maxLength: 5 }), (entries) => {
    const { plan, problems } = readForm(new URLSearchParams(entries), CATALOG);
    expect(plan === null).toBe(Object.keys(problems).length > 0);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
