import { createCipheriv } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { expectBytes } from '#core/check/expect-bytes.ts';
import initialise from '#generated/rustcrypto-simd.js';
import { loadEngine } from './load.ts';

const engine = await loadEngine('rustcrypto', 'simd');
// Once a module is running, this returns its exports.
const { memory } = await initialise();

const MIB = 2 ** 20;
const key = new Uint8Array(32).fill(1);
const nonce = new Uint8Array(12).fill(2);
const none = new Uint8Array();

function create() {
  const request = { cipher: 'chacha20-poly1305', key, nonceBytes: 12, tagBytes: 16 };
  return engine.create({ implementation: 'rustcrypto', ...request });
}

function opensslSeal(iv: Uint8Array, plaintext: Uint8Array) {
  const openssl = createCipheriv('chacha20-poly1305', key, iv, { authTagLength: 16 });
  const parts = [openssl.update(plaintext), openssl.final(), openssl.getAuthTag()];
  return new Uint8Array(Buffer.concat(parts));
}

test('memory is one message, however many ciphers are alive and however it grew', async () => {
  const small = new Uint8Array(100).fill(3);
  const first = await create();
  first.encrypt(nonce, none, small, new Uint8Array(116));
  const alive = [];
  for (const mebibytes of [1, 2, 4, 8, 12, 16]) {
    // Enough keys to grow the heap, which moves the buffer.
    for (let i = 0; i < 1000; i++) alive.push(await create());
    const length = mebibytes * MIB;
    alive.at(-1)!.encrypt(nonce, none, new Uint8Array(length), new Uint8Array(length + 16));
    const sealed = first.encrypt(nonce, none, small, new Uint8Array(116));
    expectBytes(sealed, opensslSeal(nonce, small), 'an older cipher');
  }
  expect(memory.buffer.byteLength).toBeLessThan(19 * MIB);
});

test('a message of a familiar length makes no view, and lands in the output', async () => {
  const keyed = await create();
  const [plaintext, sealed, opened] = [50, 66, 50].map((length) => new Uint8Array(length));
  const roundTrip = () => [
    keyed.encrypt(nonce, none, plaintext, sealed),
    keyed.decrypt(nonce, none, sealed, opened),
  ];
  roundTrip();
  const spies = (['subarray', 'slice'] as const).map((name) =>
    vi.spyOn(Uint8Array.prototype, name),
  );
  const results = roundTrip();
  const calls = spies.map((spy) => spy.mock.calls.length);
  vi.restoreAllMocks();
  expect(calls).toEqual([0, 0]);
  expect(results[0]).toBe(sealed);
  expect(results[1]).toBe(opened);
});

test('no export is wrapped in a call to static constructors', () => {
  const module = new WebAssembly.Module(readFileSync('web/src/generated/rustcrypto-simd.wasm'));
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  expect(names.filter((name) => name.endsWith('command_export'))).toEqual([]);
});

test('the kernel steps the nonce, and counts only the repeats that open', async () => {
  const keyed = await create();
  const plaintext = new Uint8Array(40).fill(4);
  const once = opensslSeal(nonce, plaintext);
  expect(keyed.kernel!('encrypt', nonce, none, plaintext)(2)).toBe(2);
  const twice = opensslSeal(nonce.with(0, 3), once.subarray(0, 40));
  expect(keyed.kernelResult!('encrypt', 40)).toEqual(twice);
  expect(keyed.kernel!('decrypt', nonce, none, once)(5)).toBe(5);
  expect(keyed.kernel!('decrypt', nonce, none, once.with(0, once[0] ^ 1))(5)).toBe(0);
});

test('wrong lengths and running out of memory are errors that leave the cipher working', async () => {
  const keyed = await create();
  const huge = { length: 2 ** 31 } as typeof none;
  expect(() => keyed.encrypt(nonce, none, huge, none)).toThrow(/^Out of memory.* 2049 MiB/);
  expect(() => keyed.encrypt(none, none, none, none)).toThrow('The nonce must be 12 bytes.');
  expect(() => keyed.rekey!(none)).toThrow('The key must be 32 bytes.');
  expect(keyed.encrypt(nonce, none, none, new Uint8Array(16))).toEqual(opensslSeal(nonce, none));
});

test("the optimiser probe's two loops compute the same", async () => {
  const binary = readFileSync('web/src/generated/optimiser-probe.wasm');
  const { plain, padded } = (await WebAssembly.instantiate(binary)).instance.exports as never;
  const expected = (Math.imul(3 * 1664525 + 2, 1664525) + 1) | 0;
  expect([plain(0), plain(3), padded(3)]).toEqual([0, expected, expected]);
});
