import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { readVectorFile } from '#core/check/vector-files.ts';
import { targetsNamed } from '#core/check/vector.ts';
import { InputError } from '#core/input-error.ts';
import knownAnswers from '#generated/known-answers.json' with { type: 'json' };
import { probeCatalog } from './load.ts';
import { verify } from './verify.ts';
import { bestVariant, VARIANTS } from './wasm-module.ts';

const catalog = await probeCatalog();
const verifyVectors = (vectors) => verify(catalog, { vectors });
const gcm = knownAnswers.find(({ algorithm }) => algorithm === 'AES-128-GCM')!;

/** Changes a bit that no cipher ignores: DES skips the lowest, and MGM the highest. */
function altered(digits: string | string[]): string | string[] {
  if (Array.isArray(digits)) return digits.with(0, altered(digits[0]) as string);
  return digits ? (parseInt(digits[0], 16) ^ 1).toString(16) + digits.slice(1) : '01';
}

test('without vectors, checks every available row and skips the rest with the reason', async () => {
  const rows = catalog.rows.map((row, i) => (i === 0 ? { ...row, unavailable: 'Not here.' } : row));
  const result = await verify({ ...catalog, rows }, { trialsMs: 0 });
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
    const { checked, failed, failures } = await verifyVectors(vectors);
    expect(failed).toBe(checked);
    expect(new Set(failures.map(({ subject }) => subject)).size).toBe(vectors.length);
  },
);

test('a vector that contradicts its own name or lengths fails', async () => {
  const mgm = knownAnswers.find(({ algorithm }) => algorithm === 'Kuznyechik-MGM')!;
  const { failures } = await verifyVectors([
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
  const result = await verifyVectors([
    { ...gcm, algorithm: 'aes-128-gcm', key: gcm.key.toUpperCase() },
    { ...gcm, algorithm: 'Camellia' },
  ]);
  expect(result).toMatchObject({ failed: 0, skips: [{ reason: 'The catalog has no Camellia.' }] });
  expect(result.checked).toBeGreaterThanOrEqual(3);
});

test('a vector that no implementation takes is named, and one that some take is not', async () => {
  const { failed, unchecked, implementations } = await verifyVectors([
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
  expect(await verifyVectors([copied])).toEqual(await verifyVectors([gcm]));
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
  const result = verifyVectors(json);
  await expect(result).rejects.toThrow(InputError);
  await expect(result).rejects.toThrow(message);
});

test('only the rows that are asked for are checked, by every trial', async () => {
  const implementations = ['tuned-ct', 'webcrypto'];
  const { covered, failures } = await verify(catalog, { implementations, ciphers: ['aes-gcm'] });
  expect([failures, covered.length]).toEqual([[], 6]);
  for (const { checks } of covered)
    expect(checks).toEqual(expect.arrayContaining(['forged tags', 'messages of up to 4 MiB']));
  const ofOthers = await verify(catalog, { vectors: [gcm], implementations: ['tweetnacl'] });
  expect(ofOthers).toMatchObject({ unchecked: [], leftOut: [{ count: 1 }] });
});

test('a field that is not understood never has sound code blamed, nor spares a wrong vector', async () => {
  const wrong = { ...gcm, tag: altered(gcm.tag) };
  const result = await verifyVectors([
    { ...wrong, offset: 16 },
    { ...wrong, result: 'acceptable' },
    { ...gcm, colour: 'red' },
  ]);
  expect(result.failures).toEqual([]);
  expect(result.checked).toBe((await verifyVectors([gcm])).checked);
  expect(result.leftOut.map(({ reason }) => /"(.*)"/.exec(reason)[1])).toEqual([
    'offset',
    'result',
  ]);
  expect((await verifyVectors([{ ...wrong, comment: 'harmless' }])).failed).toBeGreaterThan(0);
});

test('an invalid vector that every implementation declines is rejected', async () => {
  const invalid = [
    { ...gcm, tag: gcm.tag.slice(0, 2) },
    { ...gcm, key: '00' },
  ];
  const result = await verifyVectors(invalid.map((vector) => ({ ...vector, result: 'invalid' })));
  expect(result).toMatchObject({ failed: 0, skipped: 0, unchecked: [] });
});

test.each([
  ['A128CBC-HS256', 'aes-cbc-hmac-sha256'],
  ['A256CBC-HS512', 'aes-cbc-hmac-sha512'],
  ['AEAD_AES_192_CBC_HMAC_SHA_384', 'aes-cbc-hmac-sha384'],
  ['A256GCM', 'aes-gcm'],
  ['id-aes128-GCM', 'aes-gcm'],
  ['AES/GCM/NoPadding', 'aes-gcm'],
  ['AES/CBC/PKCS5Padding', 'aes-cbc'],
  ['AEAD_AES_128_OCB_TAGLEN128', 'aes-ocb'],
  ['AEAD_AES_SIV_CMAC_256', 'aes-siv'],
  ['AEAD_AES_256_GCM_SIV', 'aes-gcm-siv'],
  ['AEAD_CHACHA20_POLY1305', 'chacha20-poly1305'],
  ['XC20P', 'xchacha20-poly1305'],
  ['des-ede3', '3des-ecb'],
  ['DES-EDE3-CBC', '3des-cbc'],
  ['bf-cbc', 'blowfish-cbc'],
  ['ARC4', 'rc4'],
])('%s is known as %s', (name, id) => {
  expect([...new Set(targetsNamed(name, catalog.ciphers).map(({ cipher }) => cipher.id))]).toEqual([
    id,
  ]);
});

test.for([
  ['unknown-field.txt', 'chacha20-poly1305'],
  ['padded-cbc-name.json', undefined],
])('every record of the reported %s passes', { tags: 'reference' }, async ([name, cipher]) => {
  const text = readFileSync(`../shared/reference/reported/vectors/${name}`, 'utf8');
  const result = await verifyVectors(readVectorFile(text, catalog.ciphers, cipher).vectors);
  expect(result).toMatchObject({ failures: [], unchecked: [], leftOut: [] });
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
      const { checked, failures } = await verifyVectors([vector]);
      expect(failures).toEqual([]);
      expect(checked, `${vector.algorithm} (${vector.source})`).toBeGreaterThan(0);
    }
    validate.mockRestore();
  });
});
