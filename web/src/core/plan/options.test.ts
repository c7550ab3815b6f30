import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { InputError } from '#core/input-error.ts';
import { previewPlan } from '#core/measure/preview.ts';
import { expandPlan } from './expand.ts';
import { optionsFromQuery, PLAN_OPTIONS, planFromOptions, planToOptions } from './options.ts';
import { PRESETS } from './presets.ts';

const planOf = (options) => planFromOptions(options, CATALOG);
const expand = (options) => expandPlan(planOf(options), CATALOG);
const throughLink = (plan) => planOf(optionsFromQuery(new URLSearchParams(planToOptions(plan))));

describe('options', () => {
  test('take a key size with its unit, and explain one inside a cipher’s name', () => {
    expect(planOf({ key: '128-bit, 256 Bits' }).grids[0].keyBits).toEqual([128, 256]);
    expect(() => planOf({ cipher: 'AES-256-GCM' })).toThrow('aes-gcm with the key size 256');
    expect(() => planOf({ cipher: 'rc4-40' })).toThrow('rc4 with the key size 40');
    expect(planOf({ cipher: 'aegis-256' }).grids[0].ciphers).toEqual(['aegis-256']);
  });

  test('ignore letter case, spaces and repeats', () => {
    const [grid] = planOf({ cipher: 'AES-GCM, aes-siv,aes-gcm', key: '128 256' }).grids;
    expect(grid).toMatchObject({ ciphers: ['aes-gcm', 'aes-siv'], keyBits: [128, 256] });
  });

  test.each([
    [{ cipher: 'rot13' }, /Unknown cipher "rot13". Choose from: .*aes-gcm/],
    [{ preset: 'fast' }, /Unknown preset/],
    [{ rounds: '0' }, /rounds must be a whole number from 1/],
    [{ seed: '1e3' }, /seed must be a whole number/],
    [{ impl: '' }, /at least one implementation/],
  ])('refuse %j', (options, message) => expect(() => planOf(options)).toThrow(message));

  test('a link restores every preset, and a plan that sets everything', () => {
    const custom = planOf({
      ...{ cipher: 'aes-gcm,rc4', impl: 'noble', key: '128,40', size: '1, 500, 1,5 MB' },
      ...{ direction: 'decrypt,reject', aad: '0,13', scope: 'kernel', workers: '1,2' },
      ...{ 'in-flight': '4', rounds: '12', seed: '7' },
    });
    for (const plan of [custom, ...PRESETS.map((preset) => preset.planFor(CATALOG))]) {
      expect(throughLink(plan)).toEqual(plan);
    }
  });

  test('a preset for every library takes in a new one, by its main implementation', () => {
    const added = ['new', 'new-ct'].map((id) => ({ id, library: 'new' }));
    const catalog = { ...CATALOG, implementations: [...CATALOG.implementations, ...added] };
    const { implementations } = planFromOptions({ preset: 'libraries' }, catalog).grids[0];
    expect(implementations).toEqual([
      ...planOf({ preset: 'libraries' }).grids[0].implementations,
      'new',
    ]);
  });

  test('a mangled link gives a plan or an InputError', () => {
    const value = fc.oneof(fc.string(), fc.constantFrom('aes-gcm', '128', '0', '1e9', 'quick'));
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom(...PLAN_OPTIONS), value), (options) => {
        try {
          return previewPlan(planOf(options), CATALOG).seconds > 0;
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

describe('expandPlan', () => {
  test('crosses the levels', () => {
    const options = { impl: 'rustcrypto,webcrypto', key: '128,256', size: '0,16,1KiB' };
    expect(expand({ ...options, direction: 'encrypt,decrypt' }).cells).toHaveLength(2 * 2 * 3 * 2);
  });

  test('times key setup once, whatever the message sizes', () => {
    const { cells } = expand({ impl: 'rustcrypto', size: '16,1KiB', direction: 'key-setup' });
    expect(cells).toMatchObject([{ messageBytes: 0 }]);
  });

  test('gives a cipher its only key size, and says so', () => {
    const { cells, notes } = expand({ cipher: 'chacha20-poly1305', impl: 'noble', key: '128' });
    expect(cells).toMatchObject([{ keyBits: 256 }]);
    expect(notes).toEqual(['ChaCha20-Poly1305 takes only 256-bit keys.']);
  });

  test.each([
    [{ cipher: 'aes-siv', impl: 'webcrypto' }, /nothing to time.*has no AES-SIV/],
    [{ key: '100' }, /nothing to time.*128- or 192- or 256-bit/],
    [{ cipher: 'aes-ctr', direction: 'reject' }, /cannot reject/],
    [{ impl: 'webcrypto', scope: 'kernel' }, /no kernel scope/],
    [{ size: '257MiB' }, /limit on message size is 256 MiB; this plan asks for 257 MiB/],
    [{ size: '268435457' }, /asks for 268,435,457 B/],
    [{ rounds: '1001' }, /limit on rounds/],
    [{ size: [...Array(900).keys()].join(';'), aad: '0,1,2,3,4' }, /more than 4,000 combinations/],
  ])('names the cause of refusal %#', (options, message) => {
    expect(() => expand(options)).toThrow(message);
  });

  test('refuses a plan past the duration limit, and flags a long one', () => {
    const options = { cipher: '3des-cbc', impl: 'rustcrypto', key: '192', size: '256MiB' };
    expect(() => previewPlan(planOf({ ...options, rounds: '1000' }), CATALOG)).toThrow(/duration/);
    expect(previewPlan(planOf(options), CATALOG).long).toBe(true);
  });

  test.each(PRESETS)('the preset $id fits its budget', ({ planFor }) => {
    const plan = planFor(CATALOG);
    expect(previewPlan(plan, CATALOG).seconds).toBeLessThanOrEqual(plan.budgetSeconds);
  });
});
