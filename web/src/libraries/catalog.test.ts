import { readFileSync } from 'node:fs';
import sodium from 'libsodium-wrappers';
import { afterEach, expect, test, vi } from 'vitest';
import { BUILT_CATALOG } from './built-catalog.ts';
import { CATALOG } from './catalog.ts';
import { probeCatalog, loadEngine } from './load.ts';
import { checkRow } from './check.ts';
import { simdSupported } from './wasm-module.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function reasonsFor(implementation: string) {
  const { rows } = await probeCatalog();
  const own = rows.filter((row) => row.implementation === implementation);
  return [...new Set(own.map((row) => row.unavailable))];
}

test('the recorded versions are those installed', async () => {
  const installed = (name: string) =>
    JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version;
  const recorded = (id: string) =>
    CATALOG.implementations.find((facts) => facts.id === id)!.version;
  await sodium.ready;
  for (const { id, npmPackage } of CATALOG.implementations.filter(({ npmPackage }) => npmPackage)) {
    expect(recorded(id).split(' ')[0], id).toBe(installed(npmPackage));
  }
  expect(recorded('libsodium')).toBe(
    `${installed('libsodium-wrappers')} (libsodium ${sodium.sodium_version_string()})`,
  );
  const locked = /name = "aes-gcm"\s+version = "(.*)"/.exec(readFileSync('Cargo.lock', 'utf8'))![1];
  expect(recorded('rustcrypto')).toContain(`aes-gcm ${locked}`);
});

test('every folder is listed, and together they hold every row that was built', () => {
  const folders = Object.keys(import.meta.glob('./*/facts.ts')).map((path) => path.split('/')[1]);
  expect(new Set(CATALOG.implementations.map(({ library }) => library))).toEqual(new Set(folders));
  expect(CATALOG.rows).toEqual(expect.arrayContaining(BUILT_CATALOG.rows));
});

test('on plain HTTP, Web Crypto is unavailable and the rest is still checked', async () => {
  vi.stubGlobal('crypto', {});
  expect(await reasonsFor('webcrypto')).toEqual([expect.stringContaining('HTTPS')]);
  const result = await checkRow(
    { cipher: 'aes-gcm', keyBits: 128, implementation: 'rustcrypto' },
    [],
  );
  expect(result.passed).toBe(true);
  expect(result.detail).not.toContain('agrees with');
});

test('a key size that the browser refuses is unavailable', async () => {
  const importKey = crypto.subtle.importKey.bind(crypto.subtle);
  vi.spyOn(crypto.subtle, 'importKey').mockImplementation((format, key, ...rest) =>
    key.byteLength === 24 ? Promise.reject(new Error()) : importKey(format, key, ...rest),
  );
  const { rows } = await probeCatalog();
  const gcm = rows.filter((row) => row.implementation === 'webcrypto' && row.cipher === 'aes-gcm');
  expect(gcm.map((row) => row.unavailable)).toEqual([
    null,
    'Web Crypto here has no AES-GCM with 192-bit keys.',
    null,
  ]);
});

test('without WebAssembly, only what needs it is unavailable', async () => {
  expect(simdSupported()).toBe(true);
  vi.stubGlobal('WebAssembly', undefined);
  expect(simdSupported()).toBe(false);
  expect(await reasonsFor('rustcrypto')).toEqual([expect.stringContaining('WebAssembly')]);
  expect(await reasonsFor('libsodium')).toEqual([expect.stringContaining('WebAssembly')]);
  expect(await reasonsFor('noble')).toEqual([null]);
  const row = { cipher: 'aes-gcm', keyBits: 128, implementation: 'noble' };
  expect((await checkRow(row, [])).passed).toBe(true);
});

test('a library is loaded once for each variant', async () => {
  expect(await loadEngine('rustcrypto')).toBe(await loadEngine('rustcrypto', 'relaxed'));
  expect(await loadEngine('rustcrypto')).not.toBe(await loadEngine('rustcrypto', 'baseline'));
  await expect(loadEngine('nothing')).rejects.toThrow('There is no implementation "nothing".');
});

test('the check says what it checked, and reports a row that does not exist', async () => {
  const row = { cipher: 'aes-gcm', keyBits: 128, implementation: 'rustcrypto' };
  expect((await checkRow(row, [2 ** 28])).detail).toBe(
    'known answer (McGrew-Viega GCM specification, test case 4); agrees with Web Crypto; ' +
      'round trip; kernel loop; rejects a changed tag; re-keying; unaligned views',
  );
  expect(await checkRow({ ...row, keyBits: 7 }, [])).toEqual({
    passed: false,
    detail: 'rustcrypto has no aes-gcm with 7-bit keys.',
  });
});
