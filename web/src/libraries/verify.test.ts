import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { InputError } from '#core/input-error.ts';
import knownAnswers from '#generated/known-answers.json' with { type: 'json' };
import { probeCatalog } from './load.ts';
import { verify } from './verify.ts';
import { bestVariant, VARIANTS } from './wasm-module.ts';

const catalog = await probeCatalog();
const gcm = knownAnswers.find(({ algorithm }) => algorithm === 'AES-128-GCM')!;

/** Changes a bit that no cipher ignores: DES skips the lowest, and MGM the highest. */
function altered(digits: string | string[]): string | string[] {
  if (Array.isArray(digits)) return digits.with(0, altered(digits[0]) as string);
  return digits ? (parseInt(digits[0], 16) ^ 1).toString(16) + digits.slice(1) : '01';
}

test('without vectors, checks every available row and skips the rest with the reason', async () => {
  const rows = catalog.rows.map((row, i) => (i === 0 ? { ...row, unavailable: 'Not here.' } : row));
  const result = await verify({ ...catalog, rows });
  expect(result.failures).toEqual([]);
  expect(result.checked).toBe(
    [...rows, ...catalog.byOperation.relay.rows].filter((row) => !row.unavailable).length,
  );
  expect(result.skips[0]).toMatchObject({ implementation: 'rustcrypto', reason: 'Not here.' });
});

test.each(['key', 'nonce', 'aad', 'plaintext', 'ciphertext', 'tag'] as const)(
  'no implementation passes any vector whose %s is altered',
  async (field) => {
    const vectors = knownAnswers.map((vector) => ({ ...vector, [field]: altered(vector[field]) }));
    const { checked, failed, failures } = await verify(catalog, vectors);
    expect(failed).toBe(checked);
    expect(new Set(failures.map(({ subject }) => subject)).size).toBe(vectors.length);
  },
);

test('a vector that contradicts its own name or lengths fails', async () => {
  const mgm = knownAnswers.find(({ algorithm }) => algorithm === 'Kuznyechik-MGM')!;
  const { failures } = await verify(catalog, [
    { ...gcm, algorithm: 'AES-256-GCM' },
    { ...gcm, ciphertext: gcm.ciphertext.slice(2) },
    { ...gcm, tag: '' },
    { ...mgm, nonce: `9${mgm.nonce.slice(1)}` },
  ]);
  expect(failures.map(({ reason }) => reason)).toEqual([
    'its key is 16 bytes, not 32',
    'its ciphertext is 59 bytes, not 60',
    'its tag is missing',
    'its nonce sets an unused bit',
  ]);
});

test('letter case does not matter, and an unknown cipher is skipped', async () => {
  const result = await verify(catalog, [
    { ...gcm, algorithm: 'aes-128-gcm', key: gcm.key.toUpperCase() },
    { ...gcm, algorithm: 'Camellia' },
  ]);
  expect(result).toMatchObject({ failed: 0, skips: [{ reason: 'The catalog has no Camellia.' }] });
  expect(result.checked).toBeGreaterThanOrEqual(3);
});

test('a vector that no implementation takes is named, and one that some take is not', async () => {
  const { failed, unchecked, implementations } = await verify(catalog, [
    { ...gcm, source: 'short tag', tag: gcm.tag.slice(0, 2) },
    { ...gcm, source: 'truncated tag', tag: gcm.tag.slice(0, 24) },
  ]);
  expect([failed, unchecked]).toEqual([0, ['vector 1, AES-128-GCM (short tag)']]);
  expect(implementations.slice(0, 2)).toEqual([
    { implementation: 'rustcrypto', checked: 0, failed: 0, skipped: 2 },
    { implementation: 'tuned', checked: 1, failed: 0, skipped: 1 },
  ]);
});

test('a vector copied from a standard reads as the clean one does', async () => {
  const copied = {
    Algorithm: 'aes_gcm',
    source: null,
    Key: `0x${gcm.key}`,
    IV: gcm.nonce.replace(/..(?!$)/g, '$&:'),
    AAD: gcm.aad,
    PT: gcm.plaintext.replace(/.{8}/g, '$& '),
    CT: gcm.ciphertext.replace(/.{32}/g, '$&\n'),
    Tag: gcm.tag,
  };
  expect(await verify(catalog, [copied])).toEqual(await verify(catalog, [gcm]));
});

test.each([
  [null, 'must be a JSON array'],
  [[], 'at least one vector'],
  [[gcm, 7], 'Vector 2 is not an object.'],
  [[{ ...gcm, key: 7 }], 'Vector 1: "key" must be hexadecimal text.'],
  [[{ algorithm: 'RC4-40' }], 'Vector 1: "key" is missing.'],
  [[{ ...gcm, tag: 'abc' }], '"tag" has an odd number of digits'],
  [[{ ...gcm, aad: ['zz'] }], '"aad.0" must be hexadecimal text'],
])('a malformed file is refused: %#', async (json, message) => {
  const result = verify(catalog, json);
  await expect(result).rejects.toThrow(InputError);
  await expect(result).rejects.toThrow(message);
});

const REFERENCE = '../shared/reference/vectors.json';

describe('the reference vectors', { tags: 'reference' }, () => {
  test.each(VARIANTS)('all pass in the %s modules', async (variant) => {
    const vectors = JSON.parse(readFileSync(REFERENCE, 'utf8'));
    // The probe for relaxed SIMD is the longer one.
    const longestValid = { relaxed: Infinity, simd: 26, baseline: 0 }[variant];
    const validate = vi
      .spyOn(WebAssembly, 'validate')
      .mockImplementation((probe) => probe.length <= longestValid);
    expect(bestVariant()).toBe(variant);
    for (const vector of vectors) {
      const { checked, failures } = await verify(catalog, [vector]);
      expect(failures).toEqual([]);
      expect(checked, `${vector.algorithm} (${vector.source})`).toBeGreaterThan(0);
    }
    validate.mockRestore();
  });
});
