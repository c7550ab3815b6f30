/** Each deliberately broken engine must be caught, by the check that is meant to catch it. */

import { ctr, ecb, gcm } from '@noble/ciphers/aes.js';
import { expect, test } from 'vitest';
import { cipherFacts } from '#libraries/built-catalog.ts';
import knownAnswers from '#generated/known-answers.json' with { type: 'json' };
import type { Bytes, KeyedCipher } from '#core/catalog/engine.ts';
import { checkImplementation } from './check-implementation.ts';
import { parseVectors } from './vector.ts';

const knownAnswer = parseVectors(knownAnswers).find(
  ({ algorithm }) => algorithm === 'AES-128-GCM',
)!;

function soundCipher(key: Bytes) {
  let last: Bytes | null = null;
  const cipher = {
    encrypt: (nonce: Bytes, aad: Bytes, text: Bytes) => gcm(key, nonce, aad).encrypt(text) as Bytes,
    decrypt(nonce: Bytes, aad: Bytes, sealed: Bytes) {
      try {
        return gcm(key, nonce, aad).decrypt(sealed) as Bytes;
      } catch {
        return null;
      }
    },
    rekey(next: Bytes) {
      key = next;
    },
    kernel: (operation: 'encrypt' | 'decrypt', nonce: Bytes, aad: Bytes, input: Bytes) => {
      last = cipher[operation](nonce, aad, input);
      return (iterations: number) => iterations;
    },
    kernelResult: () => last!,
  };
  return cipher;
}

type Fault = (sound: ReturnType<typeof soundCipher>) => Partial<KeyedCipher>;

function implementation(name: string, fault: Fault) {
  const facts = { id: name, name, library: name, version: '1', thirdParty: false };
  return {
    facts: { ...facts, asynchronous: false, hasKernel: true },
    engine: {
      create({ key }: { key: Bytes }) {
        const sound = soundCipher(key);
        return { ...sound, ...fault(sound) };
      },
    },
  };
}

function check(fault: Fault) {
  return checkImplementation({
    cipher: cipherFacts('aes-gcm'),
    keyBytes: 16,
    subject: implementation('subject', fault),
    reference: implementation('Reference', () => ({})),
    knownAnswer,
    messageSizes: [300, 2 ** 28],
  });
}

const flipped = (bytes: Bytes) => bytes.with(0, bytes[0] ^ 1);

const wrongWhen =
  (applies: (text: Bytes, aad: Bytes) => boolean): Fault =>
  ({ encrypt }) => ({
    encrypt: (nonce, aad, text) =>
      applies(text, aad) ? flipped(encrypt(nonce, aad, text)) : encrypt(nonce, aad, text),
  });

/** Accepts a message if changing one bit of it, `fromEnd` bytes from the end, makes it valid. */
const overlooking =
  (fromEnd: number): Fault =>
  ({ decrypt }) => ({
    decrypt: (nonce, aad, sealed) =>
      decrypt(nonce, aad, sealed) ??
      decrypt(nonce, aad, sealed.with(-fromEnd, sealed.at(-fromEnd)! ^ 1)),
  });

test('a sound engine passes', async () => {
  expect((await check(() => ({}))).passed).toBe(true);
});

test.each<[string, Fault]>([
  ['test case 4): the encrypted vector is wrong at byte 0', wrongWhen(() => true)],
  ['the decrypted vector was rejected', () => ({ decrypt: () => null })],
  [
    'compared with Reference, encrypting 129 bytes is wrong',
    wrongWhen((text) => text.length === 129),
  ],
  ['encrypting 300 bytes is wrong', wrongWhen((text) => text.length === 300)],
  ['encrypting 65,536 bytes is wrong', wrongWhen((text) => text.length > 2000)],
  ['encrypting 1 byte is wrong', wrongWhen((_, aad) => aad.length === 0)],
  ['with associated data is wrong', wrongWhen((_, aad) => aad.length > 20)],
  [
    'decrypting 17 bytes is wrong',
    ({ decrypt }) => ({
      decrypt: (nonce, aad, sealed) =>
        sealed.length === 33 ? new Uint8Array(17) : decrypt(nonce, aad, sealed),
    }),
  ],
  ['a changed tag was accepted', overlooking(1)],
  ['a changed tag was accepted', overlooking(16)],
  ['a changed ciphertext was accepted', overlooking(129 + 16)],
  ['after re-keying, encrypting is wrong', () => ({ rekey() {} })],
  [
    'in the kernel loop, encrypting 1 byte is wrong',
    () => ({ kernelResult: () => new Uint8Array(17) }),
  ],
  [
    'in the kernel loop, decrypting 1 byte failed',
    ({ kernel }) => ({
      kernel(...inputs) {
        kernel(...inputs);
        return () => 1;
      },
    }),
  ],
  [
    'after encrypt, its input is wrong',
    ({ encrypt }) => ({
      encrypt(nonce, aad, text) {
        const sealed = encrypt(nonce, aad, text);
        if (text.length === 64) text.fill(0);
        return sealed;
      },
    }),
  ],
  [
    'not marked asynchronous',
    ({ encrypt }) => ({ encrypt: async (nonce, aad, text) => encrypt(nonce, aad, text) }),
  ],
  [
    'a changed tag must give null, but it threw: OperationError',
    ({ decrypt }) => ({
      decrypt(nonce, aad, sealed) {
        const opened = decrypt(nonce, aad, sealed);
        if (opened) return opened;
        throw new DOMException('', 'OperationError');
      },
    }),
  ],
  [
    'is wrong',
    ({ encrypt }) => ({
      encrypt: (nonce, aad, text) =>
        encrypt(nonce, aad, new Uint8Array(text.buffer, 0, text.length)),
    }),
  ],
  [
    'is wrong',
    ({ encrypt }) => ({
      encrypt: (nonce, aad, text) =>
        encrypt(nonce, new Uint8Array(aad.buffer, aad.byteOffset), text),
    }),
  ],
  [
    'multiple of 4',
    ({ encrypt }) => ({
      encrypt(nonce, aad, text) {
        new Uint32Array(nonce.buffer, nonce.byteOffset, 3);
        return encrypt(nonce, aad, text);
      },
    }),
  ],
  ['is not a Uint8Array but ArrayBuffer', () => ({ encrypt: () => new ArrayBuffer(76) as never })],
  [
    'it broke',
    () => ({
      encrypt() {
        throw new Error('it broke');
      },
    }),
  ],
])('fails with "%s"', async (detail, fault) => {
  expect(await check(fault)).toEqual({ passed: false, detail: expect.stringContaining(detail) });
});

test.each([
  [32, false],
  [64, false],
  [96, false],
  [128, true],
])('a CTR counter of %i bits passes: %s', async (bits, passed) => {
  function crypt(key, nonce, text) {
    const first = BigInt(`0x${Buffer.from(nonce).toString('hex')}`);
    const fixed = first - BigInt.asUintN(bits, first);
    const counters = Array.from({ length: Math.ceil(text.length / 16) }, (_, block) =>
      (fixed + BigInt.asUintN(bits, first + BigInt(block))).toString(16).padStart(32, '0'),
    );
    const blocks = Uint8Array.from(Buffer.from(counters.join(''), 'hex'));
    const keystream = ecb(key, { disablePadding: true }).encrypt(blocks);
    return text.map((byte, at) => byte ^ keystream[at]);
  }
  const counting = (name, run) => {
    const create = ({ key }) => {
      const own = key.slice();
      const both = (nonce, _, text) => run(own, nonce, text);
      return { encrypt: both, decrypt: both };
    };
    return { facts: { id: name, name, asynchronous: false, hasKernel: false }, engine: { create } };
  };
  const result = await checkImplementation({
    cipher: cipherFacts('aes-ctr'),
    keyBytes: 16,
    subject: counting('subject', crypt),
    reference: counting('Reference', (key, nonce, text) => ctr(key, nonce.slice()).encrypt(text)),
    knownAnswer: parseVectors(knownAnswers).find(({ algorithm }) => algorithm === 'AES-128-CTR'),
    messageSizes: [64],
  });
  expect(result.passed, result.detail).toBe(passed);
});
