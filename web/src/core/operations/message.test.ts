import { describe, expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { loadEngine } from '#libraries/load.ts';
import { Random } from '#core/random.ts';
import { MessageBuffers } from './inputs.ts';
import { OPERATIONS } from './operations.ts';

const BASE = {
  ...{ cipher: 'aes-gcm', keyBits: 128, implementation: 'rustcrypto', direction: 'encrypt' },
  ...{ messageBytes: 5000, aadBytes: 7, scope: 'per-message', inFlight: 1 },
};

/** `spy` may replace any of the keyed cipher's methods. */
async function jobFor(levels, { buffers = new MessageBuffers(), spy = () => ({}) } = {}) {
  const cell = { ...BASE, ...levels };
  const real = await loadEngine(cell.implementation);
  const engine = {
    async create(request) {
      const keyed = await real.create(request);
      const methods = ['encrypt', 'decrypt', 'rekey', 'kernel'];
      const bound = Object.fromEntries(methods.map((name) => [name, keyed[name]?.bind(keyed)]));
      return { ...bound, ...spy(bound) };
    },
  };
  const context = { catalog: CATALOG, buffers, loadEngine: async () => engine };
  const job = await OPERATIONS[cell.direction].createJob(cell, context);
  return async (iterations) => {
    await job.ready?.();
    await job.run(iterations);
  };
}

describe('a message’s job', () => {
  test('encrypts under a new nonce each time', async () => {
    const nonces = new Set();
    const spy = (keyed) => ({
      encrypt: (nonce, ...rest) => (nonces.add(nonce.join()), keyed.encrypt(nonce, ...rest)),
    });
    const run = await jobFor({}, { spy });
    await run(300);
    await run(300);
    expect(nonces.size).toBe(600);
  });

  test('opens valid ciphertext even after other cells have used the shared buffers', async () => {
    const buffers = new MessageBuffers();
    let opened = 0;
    const spy = (keyed) => ({
      decrypt: (...inputs) => {
        const result = keyed.decrypt(...inputs);
        if (result) opened++;
        return result;
      },
    });
    const runs = [];
    for (const direction of ['decrypt', 'encrypt', 'decrypt', 'reject']) {
      for (const scope of ['per-message', 'kernel', 'with-key-setup']) {
        runs.push(await jobFor({ direction, scope }, { buffers, spy }));
      }
    }
    for (const run of [...runs, ...runs.toReversed()]) await run(3);
    // Two passes of two decrypting cells in the two scopes that call from JavaScript.
    expect(opened).toBe(2 * 2 * 2 * 3);
  });

  test('opens valid ciphertext while the buffers grow and a library wipes what it rejects', async () => {
    const buffers = new MessageBuffers();
    const spy = (keyed) => ({
      decrypt: (nonce, aad, sealed, output) =>
        keyed.decrypt(nonce, aad, sealed, output) ?? (output.fill(0), null),
    });
    const runs = [];
    for (const messageBytes of [0, 16, 100, 5000, 70_000]) {
      for (const direction of ['reject', 'encrypt', 'decrypt']) {
        runs.push(await jobFor({ direction, messageBytes }, { buffers, spy }));
      }
    }
    const random = new Random(1);
    for (let round = 0; round < 10; round++) {
      for (const run of random.shuffled(runs)) await expect(run(2)).resolves.toBeUndefined();
    }
  });

  test.each([
    ['per-message', 0],
    ['with-key-setup', 5],
  ])('sets the key up as often as the scope %s says', async (scope, expected) => {
    let count = 0;
    await (
      await jobFor({ scope }, { spy: () => ({ rekey: () => void count++ }) })
    )(5);
    expect(count).toBe(expected);
  });

  test('keeps the chosen number of calls in flight', async () => {
    let [waiting, most, calls] = [0, 0, 0];
    const spy = (keyed) => ({
      async encrypt(...inputs) {
        most = Math.max(most, ++waiting);
        calls++;
        return keyed.encrypt(...inputs).finally(() => waiting--);
      },
    });
    await (
      await jobFor({ implementation: 'webcrypto', inFlight: 4 }, { spy })
    )(32);
    expect({ most, calls }).toEqual({ most: 4, calls: 32 });
  });

  test.each(['rustcrypto', 'webcrypto'])('%s opens a large message again and again', async (id) => {
    const lengths = [];
    const spy = (keyed) => ({
      decrypt: (...inputs) => {
        const result = keyed.decrypt(...inputs);
        void Promise.resolve(result).then((opened) => lengths.push(opened?.length));
        return result;
      },
    });
    const messageBytes = 8 * 2 ** 20 + 1;
    const run = await jobFor({ implementation: id, direction: 'decrypt', messageBytes }, { spy });
    await run(1);
    await run(2);
    expect(lengths).toEqual(Array(3).fill(messageBytes));
  });

  test('frees a library’s large result before the next batch, and never its own buffer', async () => {
    const messageBytes = 9 * 2 ** 20;
    const freed = [];
    const watched = (bytes, name) => {
      bytes.buffer.transfer = () => freed.push(name);
      return bytes;
    };
    let calls = 0;
    const encrypt = (_nonce, _aad, _plaintext, output) =>
      ++calls === 1 ? watched(output, 'own') : watched(output.slice(), `call ${calls}`);
    const run = await jobFor({ messageBytes }, { spy: () => ({ encrypt }) });
    for (let batch = 0; batch < 4; batch++) await run(1);
    expect(freed).toEqual(['call 2', 'call 3']);
  });

  test.each([
    ['decrypt', { decrypt: () => null }, /rejected a valid message/],
    ['reject', { decrypt: () => new Uint8Array(5000) }, /accepted a forged message/],
    ['encrypt', { encrypt: () => new Uint8Array(3) }, /3 bytes instead of 5,016/],
  ])('fails on a wrong outcome of %s', async (direction, broken, message) => {
    await expect((await jobFor({ direction }, { spy: () => broken }))(1)).rejects.toThrow(message);
  });
});
