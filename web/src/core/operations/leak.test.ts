import { expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { loadEngine } from '#libraries/load.ts';
import { PLAIN_WORKLOAD } from '#core/plan/plan.ts';
import { LEAK_OPERATIONS } from './leak.ts';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const countDistinct = (calls, field) => new Set(calls.map((call) => call[field])).size;

/** What a real library is given in two batches of each class, which take turns. */
async function inputsOf(directions, { cipher = 'aes-gcm', rekeys = true, aadBytes = 0 } = {}) {
  let calls = [];
  const engine = await loadEngine('rustcrypto');
  async function create(request) {
    const keyed = await engine.create(request);
    let key = hex(request.key);
    const watched = (method) => (nonce, aad, text, output) => {
      calls.push({ key, aad: hex(aad), text: hex(text), buffer: text.buffer });
      return keyed[method](nonce, aad, text, output);
    };
    const rekey = (next) => keyed.rekey(((key = hex(next)), next));
    return { encrypt: watched('encrypt'), decrypt: watched('decrypt'), ...(rekeys && { rekey }) };
  }
  const context = { catalog: CATALOG, loadEngine: async () => ({ create }) };
  const cell = { ...PLAIN_WORKLOAD, aadBytes, cipher, keyBits: 128, implementation: 'rustcrypto' };
  const jobs = [];
  for (const name of directions) jobs.push(await LEAK_OPERATIONS[name].createJob(cell, context));
  const byClass = [[], []];
  for (const index of [0, 1, 0, 1]) {
    calls = byClass[index];
    await jobs[index].ready?.();
    jobs[index].run(10);
  }
  return byClass;
}

test('the data classes are zeros and fresh random bytes, in the same buffer', async () => {
  const [zero, random] = await inputsOf(['leak-zero-data', 'leak-random-data']);
  for (const field of ['text', 'aad']) {
    expect(new Set(zero.map((call) => call[field]))).toEqual(new Set(['00'.repeat(16_384)]));
    expect(countDistinct(random, field)).toBe(2);
    expect(new Set(Buffer.from(random[0][field], 'hex')).size).toBe(256);
  }
  expect(countDistinct([...zero, ...random], 'buffer')).toBe(1);
});

test.each([0, 13, 70_000])(
  'the data classes can have %i bytes of associated data',
  async (aadBytes) => {
    const [zero, random] = await inputsOf(['leak-zero-data-aad', 'leak-random-data-aad'], {
      aadBytes,
    });
    expect([zero[0].aad, random[0].aad.length]).toEqual(['00'.repeat(aadBytes), 2 * aadBytes]);
    expect(random[0].aad).not.toMatch(/0{16}$/);
  },
);

test.each([true, false])('the key classes are one key and many (rekey: %s)', async (rekeys) => {
  const [fixed, random] = await inputsOf(['leak-fixed-key', 'leak-random-key'], { rekeys });
  expect([countDistinct(fixed, 'key'), countDistinct(random, 'key')]).toEqual([1, 20]);
  expect(countDistinct([...fixed, ...random], 'text')).toBe(1);
});

test.each([
  ['aes-gcm', [16, 31]],
  ['aes-siv', [0, 15]],
])('the tag classes of %s differ at the two ends of its tag', async (cipher, ends) => {
  const classes = await inputsOf(['leak-first-byte', 'leak-last-byte'], { cipher });
  const [first, last] = classes.map((calls) => Buffer.from(calls.at(-1).text, 'hex'));
  expect([...first.keys()].filter((at) => first[at] !== last[at])).toEqual(ends);
});
