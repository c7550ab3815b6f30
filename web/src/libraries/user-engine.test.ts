import { expect, test } from 'vitest';
import { InputError } from '#core/input-error.ts';
import { CATALOG } from './catalog.ts';
import { probeCatalog } from './load.ts';
import { checkRow } from './check.ts';
import { registerUserEngine } from './user-engine.ts';

const EXAMPLE = new URL('../../../examples/chacha20-poly1305-engine.js', import.meta.url).href;

const moduleUrl = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
const engineWith = (fields: string) =>
  moduleUrl(`export default {
    id: 'mine', name: 'Mine', version: '1', ciphers: { 'aes-ctr': [128] }, create() {}, ${fields}
  }`);

test('the example is listed and passes the check like any other', async () => {
  await registerUserEngine(EXAMPLE);
  await registerUserEngine(EXAMPLE);
  const { rows, implementations } = await probeCatalog();
  expect(implementations).toHaveLength(CATALOG.implementations.length + 1);
  const row = { cipher: 'chacha20-poly1305', keyBits: 256, implementation: 'example' };
  expect(rows.at(-1)).toMatchObject({ ...row, unavailable: null });
  expect(await checkRow(row, [0, 20_000])).toEqual({
    passed: true,
    detail: expect.stringMatching(
      /^known answer \(RFC 8439 2.8.2\); agrees with RustCrypto; round trip; rejects a changed tag; unaligned views; 1100 calls in a row; changes to every part.*random cases/,
    ),
  });
  await expect(registerUserEngine(engineWith("id: 'example'"))).rejects.toThrow('already taken');
});

test('an engine whose create gives nothing fails its check', async () => {
  await registerUserEngine(engineWith("id: 'hollow'"));
  const result = await checkRow({ cipher: 'aes-ctr', keyBits: 128, implementation: 'hollow' }, []);
  expect(result).toEqual({ passed: false, detail: expect.stringContaining('must return encrypt') });
});

test.each([
  ['could not be loaded', moduleUrl('export default {')],
  ['an object as its default export', moduleUrl('export const id = 1')],
  ['"id" is missing', moduleUrl('export default {}')],
  ['"id" must be lower-case', engineWith("id: 'My Engine'")],
  ['"noble" is already taken', engineWith("id: 'noble'")],
  ['"version" must be text', engineWith('version: 1')],
  ['"create" must be a function', engineWith('create: 1')],
  ['"ciphers" must name a cipher', engineWith('ciphers: {}')],
  ['"ciphers" must map cipher ids', engineWith("ciphers: ['aes-gcm']")],
  ['"ciphers.rc4" must be a list', engineWith('ciphers: { rc4: 128 }')],
  ['"rot13" is not one of aes-gcm', engineWith('ciphers: { rot13: [128] }')],
  ['16-bit keys for rc4, which has 40, 128', engineWith('ciphers: { rc4: [16] }')],
])('refuses a module: %s', async (message, url) => {
  const result = registerUserEngine(url);
  await expect(result).rejects.toThrow(InputError);
  await expect(result).rejects.toThrow(message);
});
