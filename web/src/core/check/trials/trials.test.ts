/** Engines with the kinds of fault that real libraries have had, each built on OpenSSL's sound AES-GCM. */
import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import knownAnswers from '#generated/known-answers.json' with { type: 'json' };
import { cipherFacts } from '#libraries/built-catalog.ts';
import { checkImplementation } from '../check-implementation.ts';
import { parseVectors } from '../vector.ts';

const equal = (a, b) => Buffer.compare(a, b) === 0;
const fold = (bytes, step) => bytes.reduce(step, 0);
const KIB = 1024;

/** Each part can be replaced by a faulty one. */
function engineWith(parts) {
  const {
    keyOf = (key) => key,
    seen = (inputs) => inputs,
    spoil = () => {},
    isGenuine = equal,
    tagBytesOf = () => 16,
    shortcut = () => undefined,
    wait,
  } = parts;
  function create(request) {
    const ownKey = keyOf(request.key);
    const state = {};
    function gcm(inputs) {
      const { nonce, aad, text } = seen(inputs, state);
      const cipher = createCipheriv(
        'aes-128-gcm',
        typeof ownKey === 'function' ? ownKey() : ownKey,
        nonce,
      ).setAAD(aad);
      const result = {
        text: Buffer.concat([cipher.update(text), cipher.final()]),
        tag: cipher.getAuthTag(),
      };
      spoil(result, inputs, state);
      return result;
    }
    function encrypt(nonce, aad, text) {
      const sealed = gcm({ nonce, aad, text });
      return new Uint8Array(Buffer.concat([sealed.text, sealed.tag]));
    }
    function decrypt(nonce, aad, sealed) {
      const early = shortcut({ nonce, aad, sealed }, state);
      if (early !== undefined) return early;
      const cut = sealed.length - tagBytesOf(sealed);
      if (cut < 0) return null;
      const { text } = gcm({ nonce, aad, text: sealed.subarray(0, cut) });
      const isRight = isGenuine(sealed.subarray(cut), gcm({ nonce, aad, text }).tag, { text, aad });
      Object.assign(state, {
        nonce,
        sealed,
        text: isRight && new Uint8Array(text),
        hasFailed: !isRight,
      });
      return state.text || null;
    }
    const later = (call) => (wait ? (...given) => wait(call, given) : call);
    return { encrypt: later(encrypt), decrypt: later(decrypt) };
  }
  return {
    facts: { id: 'faulty', name: 'Faulty', asynchronous: Boolean(wait) },
    engine: { create },
  };
}

const SOUND = engineWith({});
const check = (parts, trialsMs) =>
  checkImplementation({
    cipher: cipherFacts('aes-gcm'),
    keyBytes: 16,
    subject: engineWith(parts),
    reference: SOUND,
    knownAnswer: parseVectors(knownAnswers).find(({ algorithm }) => algorithm === 'AES-128-GCM'),
    messageSizes: [],
    trialsMs,
  });

const comparing = (kept) => ({ isGenuine: (given, right) => equal(kept(given), kept(right)) });
const unchecked = (when) => ({
  isGenuine: (given, right, inputs) => when(inputs, given) || equal(given, right),
});
const wrongWhen = (when) => ({
  spoil: ({ tag }, inputs, state) => when(inputs, state) && (tag[5] ^= 1),
});
const wrongFrom = (bytes) => ({ spoil: ({ text }) => text.length > bytes && (text[bytes] ^= 1) });
const aadCut = (lengthOf) => ({
  seen: (inputs) => ({ ...inputs, aad: inputs.aad.subarray(0, lengthOf(inputs)) }),
});
const allAre = (byte, bytes) => bytes.length > 0 && bytes.every((one) => one === byte);

/** These are found by the first case of some trial, and so in any time at all. */
const FOUND_AT_ONCE = {
  'skips the tag of an empty message': () => unchecked(({ text }) => text.length === 0),
  'compares only the first and last bytes of the tag': () =>
    comparing((tag) => Uint8Array.of(tag[0], tag[15])),
  'ignores associated data after 32 bytes': () => aadCut(() => 32),
  'is wrong above 480 KiB': () => wrongFrom(480 * KIB),
};

const FOUND_IN_TIME = {
  'compares the lowest bit of each byte of the tag': () =>
    comparing((tag) => tag.map((byte) => byte & 1)),
  'misses the highest bit of each byte of the tag': () =>
    comparing((tag) => tag.map((byte) => byte & 127)),
  'misses one byte of the tag': () => comparing((tag) => tag.filter((_, at) => at !== 9)),
  'compares the XOR of the tag’s bytes': () =>
    comparing((tag) => Uint8Array.of(fold(tag, (a, b) => a ^ b))),
  'compares the sum of the tag’s bytes': () =>
    comparing((tag) => Uint8Array.of(fold(tag, (a, b) => a + b))),
  'folds the tag’s two halves together': () =>
    comparing((tag) => tag.subarray(0, 8).map((byte, at) => byte ^ tag[at + 8])),
  'compares the tag as a C string': () =>
    comparing((tag) => (tag.includes(0) ? tag.subarray(0, tag.indexOf(0) + 1) : tag)),
  'accepts a tag of zeros': () => unchecked((_, tag) => allAre(0, tag)),
  'accepts a short tag where there is no text': () => ({
    tagBytesOf: ({ length }) => Math.min(16, length),
    isGenuine: (given, right) => equal(given, right.subarray(0, given.length)),
  }),
  'takes a message shorter than a tag for an empty one': () => ({
    shortcut: ({ sealed }) => (sealed.length < 16 ? new Uint8Array() : undefined),
  }),
  'skips the tag where there is neither text nor associated data': () =>
    unchecked(({ text, aad }) => text.length + aad.length === 0),
  'skips the tag of whole blocks': () =>
    unchecked(({ text }) => text.length > 0 && text.length % 16 === 0),
  'skips the tag of a short message': () => unchecked(({ text }) => text.length === 1),
  'skips the tag of a long message': () => unchecked(({ text }) => text.length > 64 * KIB),
  'skips the tag where there is associated data': () => unchecked(({ aad }) => aad.length > 0),
  'remembers the last message by its nonce and tag': () => ({
    shortcut: ({ nonce, aad, sealed }, last) =>
      last.text &&
      aad.length > 30 &&
      equal(nonce, last.nonce) &&
      equal(sealed.subarray(-16), last.sealed.subarray(-16))
        ? last.text
        : undefined,
  }),
  'is spoilt by a forgery': () => ({
    shortcut: ({ aad }, last) => (last.hasFailed && aad.length > 0 ? null : undefined),
  }),
  'ignores associated data where there is no text': () =>
    aadCut(({ text, aad }) => text.length && aad.length),
  'counts associated data in 8 bits': () => aadCut(({ aad }) => aad.length % 256),
  'counts associated data in 16 bits': () => aadCut(({ aad }) => aad.length % 65_536),
  'counts the bits of associated data in 16 bits': () =>
    wrongWhen(({ aad }) => 8 * aad.length > 65_535),
  'drops the zeros that end associated data': () =>
    aadCut(({ aad }) => aad.findLastIndex(Boolean) + 1),
  'is wrong on whole blocks of associated data': () => wrongWhen(({ aad }) => aad.length === 48),
  'is wrong at one length': () => wrongWhen(({ text }) => text.length === 191),
  'does not carry out of the counter’s last byte': () => wrongFrom(4 * KIB - 32),
  'does not carry out of the counter’s last two bytes': () => wrongFrom(1024 * KIB - 32),
  'is wrong above 4 MiB': () => wrongFrom(4096 * KIB),
  'keeps some of a long message in its buffer': () =>
    wrongWhen(
      ({ text }, state) =>
        (state.longest = Math.max(state.longest ?? 0, text.length)) > 200 * KIB && text.length < 16,
    ),
  'loses a carry on text of 0xff': () =>
    wrongWhen(({ text }) => text.length > 512 && allAre(255, text)),
  'takes a nonce of zeros for none': () => wrongWhen(({ nonce }) => allAre(0, nonce)),
  'keeps one key for every instance': () => {
    let latest;
    return { keyOf: (key) => ((latest = key.slice()), () => latest) };
  },
  'caches keys by their first half': () => {
    const keys = {};
    return { keyOf: (key) => (keys[key.subarray(0, 8)] ??= key.slice()) };
  },
  'has room for only 16 keys': () => {
    const keys = [];
    return {
      keyOf: (key) => {
        const at = keys.push(key.slice());
        return () => keys[at + 16 <= keys.length ? at + 15 : at - 1];
      },
    };
  },
  'shares one buffer among the calls in flight': () => {
    let shared;
    return {
      wait: async (call, given) => {
        shared = given;
        await null;
        return call(...shared);
      },
    };
  },
};

test('a sound engine passes every trial, which the result names', async () => {
  expect(await check({ wait: async (call, given) => call(...given) }, Infinity)).toEqual({
    passed: true,
    detail: expect.stringMatching(
      /changes to every part; .*up to 4 MiB; .*calls in flight; random cases$/,
    ),
  });
});

test('where time runs out, the result says which trials were cut short', async () => {
  expect((await check({}, Number.MIN_VALUE)).detail).toContain('messages of up to 4 MiB (in part)');
});

describe.each([
  [FOUND_AT_ONCE, Number.MIN_VALUE],
  [FOUND_IN_TIME, Infinity],
])('an engine fails if it', (faults, trialsMs) => {
  test.each(Object.entries(faults))('%s', async (_, fault) => {
    // That it passes without the trials shows that its fault is the one intended, and no slip in this file.
    expect(await check(fault(), 0)).toMatchObject({ passed: true });
    expect(await check(fault(), trialsMs)).toMatchObject({ passed: false });
  });
});
