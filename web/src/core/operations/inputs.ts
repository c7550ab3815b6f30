/** What jobs give to a cipher: a key, a counter, and the buffers for messages. */
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { nonceBytesFor, type CipherFacts, type RowId } from '#core/catalog/catalog.ts';
import type { Bytes, CipherRequest } from '#core/catalog/engine.ts';

/** A longer message gets workers to itself, and its memory is freed by ending them. */
export const SHARED_MESSAGE_BYTES = 8 * 2 ** 20;
/** Longer data repeats it. It is prime, so no block or chunk of a message lines up with the repeat. */
const PATTERN_BYTES = 65_521;
/** A tag and a block of padding. */
const EXPANSION_BYTES = 64;
const COLLECTIONS = 3;
const COLLECTION_MS = 40;

const generator = xoroshiro128plus(1);
const PATTERN = new Uint8Array(PATTERN_BYTES).map(() => generator.next() >> 8);

function fillWithPattern(bytes: Bytes): Bytes {
  bytes.set(PATTERN.subarray(0, bytes.length));
  for (let filled = PATTERN_BYTES; filled < bytes.length; filled *= 2)
    bytes.copyWithin(filled, 0, filled);
  return bytes;
}

/** Random-looking bytes that are the same in every worker, so that outputs can be compared. */
export function standardBytes(length: number): Bytes {
  return fillWithPattern(new Uint8Array(length));
}

export function isStandard(bytes: Bytes): boolean {
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== PATTERN[at % PATTERN_BYTES]) return false;
  }
  return true;
}

/** Asks for a cell's cipher under the standard key. */
export function requestFor(
  { implementation, keyBits, messageBytes }: RowId & { messageBytes: number },
  cipher: CipherFacts,
): CipherRequest {
  const key = standardBytes(cipher.keys.find(({ bits }) => bits === keyBits)!.bytes).reverse();
  const nonceBytes = nonceBytesFor(cipher, messageBytes);
  return { implementation, cipher: cipher.id, key, nonceBytes, tagBytes: cipher.tagBytes };
}

/** Steps the leading bytes, which leaves CTR's block counter at the other end alone. */
export function counterIn(bytes: Bytes): () => void {
  if (bytes.length < 4) return () => {};
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  let count = 0;
  return () => view.setInt32(0, (count = (count + 1) | 0), true);
}

/**
 * The buffers that all the cells in a worker share, so that memory does not grow with their number.
 * Every call reads `input` and `aad`, and writes `output`. Encryption takes whatever the input
 * holds as its message, since a ciphertext looks as random as the bytes that it replaced.
 */
export class MessageBuffers {
  /** The view of the input that was last filled with a ciphertext. */
  ciphertext: Bytes | null = null;
  #releasedBytes = 0;
  readonly #buffers = new Map<string, Bytes>();

  /** Allocates only when a cell needs more, so running out of memory fails only that cell. */
  view(role: 'input' | 'aad' | 'output', length: number): Bytes {
    let buffer = this.#buffers.get(role);
    if (!buffer || buffer.length < length) {
      // Earlier cells keep the buffers that they have; doubling bounds the sum of those.
      const capacity = Math.max(length + EXPANSION_BYTES, 2 * (buffer?.length ?? 0));
      buffer = role === 'output' ? new Uint8Array(capacity) : standardBytes(capacity);
      this.#buffers.set(role, buffer);
    }
    return buffer.subarray(0, length);
  }

  /** Makes a view of the input hold the standard message again. */
  restore(input: Bytes): void {
    fillWithPattern(input);
    this.ciphertext = null;
  }

  /**
   * Frees a large result that a library allocated. The garbage collector would let several pile up
   * first, each the size of the message. One of our own is cleared, so that it cannot pass for the next.
   */
  release(result: Bytes | null): void {
    if (!result || result.length <= SHARED_MESSAGE_BYTES) return;
    if ([...this.#buffers.values()].some(({ buffer }) => buffer === result.buffer))
      return void result.fill(0);
    this.#releasedBytes = result.length;
    // Safari has had `transfer` only since 17.4; before that, its collector has to do.
    result.buffer.transfer?.(0);
  }

  /**
   * Chromium keeps Web Crypto's results until a full collection, even when released. Reserving a
   * large buffer, without touching it, starts one, and the pause lets it finish before the next batch.
   */
  async collectReleased(): Promise<void> {
    const bytes = this.#releasedBytes;
    this.#releasedBytes = 0;
    // More than one, since a collection that is already under way has seen the result alive.
    for (let done = 0; bytes > 0 && done < COLLECTIONS; done++) {
      void new ArrayBuffer(2 * bytes);
      await new Promise((resume) => setTimeout(resume, COLLECTION_MS));
    }
  }
}
