/** What is inside the timed span, for each direction and scope. */
import { nonceBytesFor, sealedBytesFor, type CipherFacts } from '../catalog/catalog.ts';
import {
  UnsupportedError,
  type Awaitable,
  type Bytes,
  type Engine,
  type KernelLoop,
  type KeyedCipher,
} from '../catalog/engine.ts';
import type { Cell } from '../plan/plan.ts';
import type { Job } from './batch.ts';
import { SHARED_MESSAGE_BYTES } from './groups.ts';
import { randomBytes, type MessageBuffers } from './message-buffers.ts';

/** A longer ciphertext lives in the shared buffer, and is made again when another cell has used it. */
const OWN_CIPHERTEXT_BYTES = 4096;
/** Calls for each lane, so that filling and draining the lanes is a small part of a batch. */
const CALLS_PER_LANE = 8;
const REJECTED = -1;

/** One operation on one message. */
interface Operation {
  call(): Awaitable<Bytes | null>;
  /** The length that a right result has. */
  expectedBytes: number;
  ready(): Awaitable<void>;
  /** For WebAssembly, whose buffer is all the memory that it uses. */
  touchMemory(): Awaitable<void>;
  kernel(): KernelLoop | undefined;
}

interface Setting {
  cell: Cell;
  facts: CipherFacts;
  keyed: KeyedCipher;
  nonce: Bytes;
  aad: Bytes;
  plaintext: Bytes;
  buffers: MessageBuffers;
}

/** Steps the leading bytes, which leaves CTR's block counter at the other end alone. */
function counterIn(bytes: Bytes): () => void {
  if (bytes.length < 4) return () => {};
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  let count = 0;
  return () => view.setInt32(0, (count = (count + 1) | 0), true);
}

function encryption({ cell, facts, keyed, nonce, aad, plaintext, buffers }: Setting): Operation {
  const output = buffers.view('sealed', sealedBytesFor(facts, cell.messageBytes));
  const stepNonce = counterIn(nonce);
  return {
    expectedBytes: output.length,
    ready: () => void (buffers.sealedBy = null),
    kernel: () => keyed.kernel?.('encrypt', nonce, aad, plaintext),
    touchMemory() {
      buffers.sealedBy = null;
      output.fill(0);
      this.kernel();
    },
    call: () => {
      stepNonce();
      return keyed.encrypt(nonce, aad, plaintext, output);
    },
  };
}

function decryption({ cell, facts, keyed, nonce, aad, plaintext, buffers }: Setting): Operation {
  const forged = cell.direction === 'reject';
  const length = sealedBytesFor(facts, cell.messageBytes);
  // A cell with a worker to itself seals once, so its ciphertext can take the plaintext's place.
  const alone = cell.messageBytes > SHARED_MESSAGE_BYTES;
  const shared = !alone && length > OWN_CIPHERTEXT_BYTES;
  const room = alone || shared ? buffers.view('sealed', length) : new Uint8Array(length);
  const sealed = alone ? buffers.view('plaintext', length) : room;
  // Opening writes the plaintext back where it came from; a library that rejects may wipe its output.
  const spare = alone ? 'sealed' : 'discarded';
  const output = forged || alone ? buffers.view(spare, cell.messageBytes) : plaintext;
  let made = false;
  return {
    expectedBytes: forged ? REJECTED : cell.messageBytes,
    kernel: () => keyed.kernel?.('decrypt', nonce, aad, sealed),
    call: () => keyed.decrypt(nonce, aad, sealed, output),
    touchMemory() {
      return this.ready();
    },
    async ready() {
      if (shared ? buffers.sealedBy === sealed : made) return;
      if (shared) buffers.sealedBy = null;
      const result = await keyed.encrypt(nonce, aad, plaintext, room);
      if (result !== sealed) sealed.set(result);
      buffers.release(result);
      if (forged) sealed[facts.tagFirst ? 0 : length - 1]! ^= 1;
      if (shared) buffers.sealedBy = sealed;
      made = true;
    },
  };
}

/** Frees each batch's last result before the next batch, outside the timed span. */
function releasing(operation: Operation, buffers: MessageBuffers): Operation {
  let last: Awaitable<Bytes | null> = null;
  return {
    ...operation,
    call: () => (last = operation.call()),
    async ready() {
      buffers.release(await last);
      last = null;
      await operation.ready();
      await buffers.collectReleased();
    },
  };
}

function wrongOutcome(expectedBytes: number, actualBytes: number): Error {
  if (expectedBytes === REJECTED) return new Error('It accepted a forged message.');
  if (actualBytes === REJECTED) return new Error('It rejected a valid message.');
  return new Error(`It returned ${actualBytes} bytes where ${expectedBytes} were due.`);
}

function kernelJob(operation: Operation): Job {
  let loop: KernelLoop | undefined;
  return {
    granularity: 1,
    async ready() {
      await operation.ready();
      loop = operation.kernel();
    },
    run(iterations) {
      if (!loop) throw new UnsupportedError('It has no loop inside WebAssembly.');
      const due = operation.expectedBytes === REJECTED ? 0 : iterations;
      if (loop(iterations) !== due) throw wrongOutcome(operation.expectedBytes, REJECTED);
    },
  };
}

/** Every result is looked at, so no compiler can drop the work that made it. */
function consume(result: Bytes | null, expectedBytes: number): void {
  const actualBytes = result === null ? REJECTED : result.length;
  if (actualBytes !== expectedBytes) throw wrongOutcome(expectedBytes, actualBytes);
}

function synchronousJob({ call, ready, expectedBytes }: Operation, rekey?: () => unknown): Job {
  return {
    granularity: 1,
    ready,
    run(iterations) {
      for (let done = 0; done < iterations; done++) {
        if (rekey) rekey();
        consume(call() as Bytes | null, expectedBytes);
      }
    },
  };
}

function asynchronousJob(operation: Operation, lanes: number, rekey?: () => unknown): Job {
  const { call, ready, expectedBytes } = operation;
  async function lane(calls: number): Promise<void> {
    for (let done = 0; done < calls; done++) {
      if (rekey) await rekey();
      consume(await call(), expectedBytes);
    }
  }
  if (lanes === 1) return { granularity: 1, ready, run: lane };
  return {
    granularity: lanes * CALLS_PER_LANE,
    ready,
    async run(iterations) {
      await Promise.all(Array.from({ length: lanes }, () => lane(iterations / lanes)));
    },
  };
}

function keySetupJob(keyed: KeyedCipher, key: Bytes, asynchronous: boolean): Job {
  const rekey = keyed.rekey?.bind(keyed);
  if (!rekey) throw new UnsupportedError('It has no separate key setup: every call does its own.');
  const stepKey = counterIn(key);
  const next = (): Awaitable<void> => {
    stepKey();
    return rekey(key);
  };
  return {
    granularity: 1,
    run: asynchronous
      ? async (iterations) => {
          for (let done = 0; done < iterations; done++) await next();
        }
      : (iterations) => {
          for (let done = 0; done < iterations; done++) next();
        },
  };
}

interface JobSource {
  engine: Engine;
  facts: CipherFacts;
  asynchronous: boolean;
  buffers: MessageBuffers;
}

/** Each job has a key and a cipher instance of its own. */
export async function createCipherJob(cell: Cell, source: JobSource): Promise<Job> {
  const { engine, facts, asynchronous, buffers } = source;
  const key = randomBytes(facts.keys.find(({ bits }) => bits === cell.keyBits)!.bytes);
  const nonce = randomBytes(nonceBytesFor(facts, cell.messageBytes));
  const keyed = await engine.create({
    implementation: cell.implementation,
    cipher: cell.cipher,
    key,
    nonceBytes: nonce.length,
    tagBytes: facts.tagBytes,
  });
  if (cell.direction === 'key-setup') return keySetupJob(keyed, key, asynchronous);

  const aad = buffers.view('aad', cell.aadBytes);
  const plaintext = buffers.view('plaintext', cell.messageBytes);
  const setting = { cell, facts, keyed, nonce, aad, plaintext, buffers };
  const opens = cell.direction === 'decrypt' || cell.direction === 'reject';
  const plain = opens ? decryption(setting) : encryption(setting);
  const operation = cell.messageBytes > SHARED_MESSAGE_BYTES ? releasing(plain, buffers) : plain;
  if (cell.scope === 'kernel') return kernelJob(operation);
  const rekey = cell.scope === 'with-key-setup' ? keyed.rekey?.bind(keyed, key) : undefined;
  if (asynchronous) return asynchronousJob(operation, cell.inFlight, rekey);
  const job = synchronousJob(operation, rekey);
  return keyed.kernel ? { ...job, touchMemory: () => operation.touchMemory() } : job;
}
