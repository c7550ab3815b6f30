/**
 * The timing tests for leaks. Each times the same call on two classes of input, as two cells. The two
 * share their cipher and buffers, and fill them by the same code, so only the values differ.
 */
import { factsOf, sealedBytesFor, type CipherFacts, type RowId } from '#core/catalog/catalog.ts';
import type { Bytes, CipherRequest, Engine, KeyedCipher } from '#core/catalog/engine.ts';
import { formatBytes } from '#core/format/text.ts';
import { callsJob, REJECTED, type Call } from './calls.ts';
import { counterIn, requestFor, standardBytes } from './inputs.ts';
import type { JobContext, Operation } from './operation.ts';

const DATA_BYTES = 16_384;
/** Short, so that setting the key up or comparing the tag is much of a call. */
const SHORT_BYTES = 16;
/** More keys than a branch predictor can learn in a batch. */
const KEYS = 256;
/** What `getRandomValues` gives in one call. */
const MOST_RANDOM_BYTES = 65_536;
const NO_BYTES = new Uint8Array();

interface Subject {
  cipher: CipherFacts;
  engine: Engine;
  request: CipherRequest;
  keyed: KeyedCipher;
  nonce: Bytes;
  aadBytes: number;
}

/** Gives the call for one class. The mask is 0 for the first class and 0xff for the second. */
type CallByMask = (mask: number) => Promise<Call & { rekey?(): unknown }>;

function fillMasked(bytes: Bytes, mask: number): void {
  for (let at = 0; at < bytes.length; at += MOST_RANDOM_BYTES) {
    crypto.getRandomValues(bytes.subarray(at, at + MOST_RANDOM_BYTES));
  }
  for (let at = 0; at < bytes.length; at++) bytes[at]! &= mask;
}

function dataCalls({ cipher, keyed, nonce, aadBytes }: Subject): CallByMask {
  const message = new Uint8Array(DATA_BYTES);
  const aad = new Uint8Array(cipher.acceptsAad ? aadBytes : 0);
  const output = new Uint8Array(sealedBytesFor(cipher, DATA_BYTES));
  const stepNonce = counterIn(nonce);
  return async (mask) => ({
    expectedBytes: output.length,
    async ready() {
      for (const bytes of [message, aad]) fillMasked(bytes, mask);
    },
    call() {
      stepNonce();
      return keyed.encrypt(nonce, aad, message, output);
    },
  });
}

function keyCalls({ cipher, engine, request, keyed, nonce }: Subject): CallByMask {
  const { length } = request.key;
  const pool = new Uint8Array(KEYS * length);
  const keys = Array.from({ length: KEYS }, (_, at) =>
    pool.subarray(at * length, (at + 1) * length),
  );
  const message = standardBytes(SHORT_BYTES);
  const output = new Uint8Array(sealedBytesFor(cipher, SHORT_BYTES));
  function drawKeys(mask: number): void {
    fillMasked(pool, mask);
    for (let at = 0; at < pool.length; at++) pool[at]! ^= request.key[at % length]!;
  }
  let calls = 0;
  return async (mask) => {
    const expectedBytes = output.length;
    if (keyed.rekey) {
      return {
        expectedBytes,
        ready: async () => drawKeys(mask),
        rekey: () => keyed.rekey!(keys[calls++ % KEYS]!),
        call: () => keyed.encrypt(nonce, NO_BYTES, message, output),
      };
    }
    // A library that sets its key up inside every call takes that key only when it is created.
    drawKeys(mask);
    const all = await Promise.all(
      keys.map((key) => engine.create({ ...request, key: key.slice() })),
    );
    return {
      expectedBytes,
      call: () => all[calls++ % KEYS]!.encrypt(nonce, NO_BYTES, message, output),
    };
  };
}

async function tagCalls({ cipher, keyed, nonce }: Subject): Promise<CallByMask> {
  const message = standardBytes(SHORT_BYTES);
  const room = new Uint8Array(sealedBytesFor(cipher, SHORT_BYTES));
  const valid = await keyed.encrypt(nonce, NO_BYTES, message, room);
  const forged = valid.slice();
  const first = cipher.tagFirst ? 0 : valid.length - cipher.tagBytes;
  const last = first + cipher.tagBytes - 1;
  return async (mask) => ({
    expectedBytes: REJECTED,
    async ready() {
      forged[first] = valid[first]! ^ (1 & ~mask);
      forged[last] = valid[last]! ^ (1 & mask);
    },
    call: () => keyed.decrypt(nonce, NO_BYTES, forged, message),
  });
}

interface LeakTest extends Pick<Operation, 'whyUndefined'> {
  /** What the two classes differ in. */
  secret: string;
  classes: [first: string, second: string];
  span: string;
  callsFor(subject: Subject): CallByMask | Promise<CallByMask>;
}

export const LEAK_TESTS = {
  data: {
    secret: 'Message',
    classes: ['all-zero data', 'random data'],
    span: 'encrypting 16 KiB, with as much associated data where the cipher takes any',
    callsFor: dataCalls,
  },
  key: {
    secret: 'Key',
    classes: ['a fixed key', 'random keys'],
    span: 'setting up a key and encrypting 16 B',
    callsFor: keyCalls,
  },
  tag: {
    secret: 'Tag',
    classes: ['a tag wrong in its first byte', 'a tag wrong in its last byte'],
    span: 'rejecting a forged message of 16 B',
    whyUndefined: ({ kind, name }) => (kind === 'aead' ? null : `${name} has no tag to compare.`),
    callsFor: tagCalls,
  },
} satisfies Record<string, LeakTest>;
export type LeakTestId = keyof typeof LEAK_TESTS;

const sharedByWorker = new WeakMap<JobContext, Map<string, CallByMask>>();

async function sharedCalls(
  id: LeakTestId,
  row: RowId,
  aadBytes: number,
  context: JobContext,
): Promise<CallByMask> {
  const shared = sharedByWorker.get(context) ?? new Map<string, CallByMask>();
  sharedByWorker.set(context, shared);
  const name = [id, aadBytes, row.cipher, row.keyBits, row.implementation].join('/');
  if (!shared.has(name)) {
    const { cipher } = factsOf(context.catalog, row);
    const request = requestFor({ ...row, messageBytes: DATA_BYTES }, cipher);
    const engine = await context.loadEngine(row.implementation);
    const [keyed, nonce] = [await engine.create(request), standardBytes(request.nonceBytes)];
    shared.set(
      name,
      await LEAK_TESTS[id].callsFor({ cipher, engine, request, keyed, nonce, aadBytes }),
    );
  }
  return shared.get(name)!;
}

function classOf(test: LeakTestId, index: 0 | 1, { takesAad = false } = {}): Operation {
  const { classes, span, whyUndefined }: LeakTest = LEAK_TESTS[test];
  return {
    label: `Leak test with ${classes[index]}`,
    noun: 'tests for timing leaks',
    describeSpan: ({ aadBytes }) =>
      takesAad ? `encrypting 16 KiB, with ${formatBytes(aadBytes)} of associated data` : span,
    fields: takesAad ? ['aadBytes'] : [],
    isUnlisted: takesAad,
    whyUndefined,
    leakClass: { test, index },
    async createJob(cell, context) {
      const callOf = await sharedCalls(test, cell, takesAad ? cell.aadBytes : DATA_BYTES, context);
      const call = await callOf(0xff * index);
      return callsJob(call, factsOf(context.catalog, cell).implementation, 1, call.rekey);
    },
  };
}

export const LEAK_OPERATIONS = {
  'leak-zero-data': classOf('data', 0),
  'leak-random-data': classOf('data', 1),
  'leak-zero-data-aad': classOf('data', 0, { takesAad: true }),
  'leak-random-data-aad': classOf('data', 1, { takesAad: true }),
  'leak-fixed-key': classOf('key', 0),
  'leak-random-key': classOf('key', 1),
  'leak-first-byte': classOf('tag', 0),
  'leak-last-byte': classOf('tag', 1),
};
