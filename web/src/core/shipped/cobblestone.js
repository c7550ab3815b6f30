import { copyOf, copyOfSecret, join } from './bytes.js';
import { decryptOrThrow, NO_BYTES, TAG_BYTES } from './key.js';
/** @import { Bytes, ByteSource } from './bytes.js' */
/** @import { AeadKey } from './key.js' */

/**
 * @typedef {object} Cobblestone
 * @property {(bytes: Bytes) => Promise<AeadKey>} importKey Sets up an AES-256-GCM key.
 * @property {number} inFlight How many chunks the library is given at once.
 */
/** @typedef {(chunk: Bytes, index: number) => Promise<Bytes>} Convert */

const FILE_LABEL = new TextEncoder().encode('c2sp.org/chunked-encryption@v1+AEAD_AES_256_GCM\0');
const SALT_BYTES = 24;
export const HEADER_BYTES = SALT_BYTES + 32;
export const CHUNK_BYTES = 16 * 1024;
export const SEALED_CHUNK_BYTES = CHUNK_BYTES + TAG_BYTES;
const MOST_CHUNKS = 2 ** 38;
export const CUT_SHORT = 'The file was cut short.';

/**
 * HKDF-Expand with SHA-512. Web Crypto's HKDF always extracts first, so its two blocks are made here.
 *
 * @param {Cobblestone} cobblestone
 * @param {Bytes} secret
 * @param {Bytes} context
 * @param {Bytes} salt
 */
async function deriveFileKey({ importKey }, secret, context, salt) {
  const { subtle } = crypto;
  const hmac = { name: 'HMAC', hash: 'SHA-512' };
  const macKey = await subtle.importKey('raw', secret, hmac, false, ['sign']);
  const info = join([FILE_LABEL, salt, context]);
  /** @param {Bytes} previous @param {number} count */
  const block = async (previous, count) =>
    new Uint8Array(await subtle.sign('HMAC', macKey, join([previous, info, Uint8Array.of(count)])));
  const first = await block(NO_BYTES, 1);
  const derived = join([first, await block(first, 2)]);
  return {
    key: await importKey(derived.slice(0, 32)),
    baseNonce: derived.slice(32, 44),
    commitment: derived.slice(44, 76),
  };
}

/** @param {Bytes} baseNonce @param {number} index */
function chunkNonce(baseNonce, index) {
  if (index >= MOST_CHUNKS) throw new RangeError('A file can have at most 2³⁸ chunks.');
  const nonce = baseNonce.slice();
  const view = new DataView(nonce.buffer);
  view.setBigUint64(4, view.getBigUint64(4) ^ BigInt(index));
  return nonce;
}

/**
 * Checks a file's commitment, and only then gives the function that opens its chunks.
 *
 * @param {Cobblestone} cobblestone
 * @param {Bytes} secret
 * @param {Bytes} context
 * @param {Bytes} header
 * @returns {Promise<Convert>}
 */
export async function openHeader(cobblestone, secret, context, header) {
  const salt = header.subarray(0, SALT_BYTES);
  const { key, baseNonce, commitment } = await deriveFileKey(cobblestone, secret, context, salt);
  let difference = 0;
  commitment.forEach((byte, at) => (difference |= byte ^ Number(header[SALT_BYTES + at])));
  if (difference !== 0) {
    throw new Error('The secret or the context is wrong, or this is not an encrypted file.');
  }
  return async (chunk, index) => {
    if (chunk.length < TAG_BYTES) throw new Error(CUT_SHORT);
    return decryptOrThrow(key, chunkNonce(baseNonce, index), NO_BYTES, chunk);
  };
}

/**
 * @param {Cobblestone} cobblestone
 * @param {ByteSource} secretBytes
 * @param {ByteSource} contextBytes
 */
export function encryptingStream(cobblestone, secretBytes, contextBytes) {
  const secret = copyOfSecret(secretBytes);
  const context = copyOf(contextBytes, 'context');
  return chunkedStream(0, CHUNK_BYTES, cobblestone.inFlight, async (_, output) => {
    const salt = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
    const { key, baseNonce, commitment } = await deriveFileKey(cobblestone, secret, context, salt);
    output.enqueue(join([salt, commitment]));
    return async (chunk, index) =>
      /** @type {Bytes} */ (await key.encrypt(chunkNonce(baseNonce, index), NO_BYTES, chunk));
  });
}

/**
 * @param {Cobblestone} cobblestone
 * @param {ByteSource} secretBytes
 * @param {ByteSource} contextBytes
 */
export function decryptingStream(cobblestone, secretBytes, contextBytes) {
  const secret = copyOfSecret(secretBytes);
  const context = copyOf(contextBytes, 'context');
  return chunkedStream(HEADER_BYTES, SEALED_CHUNK_BYTES, cobblestone.inFlight, (header) =>
    openHeader(cobblestone, secret, context, header),
  );
}

/**
 * Cuts a stream into a header, full chunks and one shorter last chunk, and converts the chunks in order.
 *
 * @param {number} headerBytes
 * @param {number} chunkBytes
 * @param {number} inFlight
 * @param {(header: Bytes, output: TransformStreamDefaultController<Bytes>) => Promise<Convert>} begin
 * @returns {TransformStream<ByteSource, Bytes>}
 */
function chunkedStream(headerBytes, chunkBytes, inFlight, begin) {
  /** @type {unknown[]} For each piece that is waiting its turn, its copy or the error in making one. */
  const written = [];
  /** @type {Promise<void>[]} One for each chunk in flight, which settles when it has been put out. */
  const deliveries = [];
  /** @type {Convert | undefined} */
  let convert;
  /** @type {Bytes[]} The start of the next chunk, or of the header. */
  let held = [];
  let heldBytes = 0;
  let index = 0;

  /**
   * @param {Promise<Bytes>} converted
   * @param {TransformStreamDefaultController<Bytes>} output
   */
  function deliver(converted, output) {
    const delivery = (deliveries.at(-1) ?? Promise.resolve()).then(async () => {
      const bytes = await converted;
      if (bytes.length > 0) output.enqueue(bytes);
    });
    // A failure ends the stream in its turn, after the chunks before it, and is never unhandled.
    converted.catch(() => {});
    delivery.catch((error) => output.error(error));
    deliveries.push(delivery);
  }

  /** @param {Bytes} piece @param {TransformStreamDefaultController<Bytes>} output */
  async function take(piece, output) {
    let rest = piece;
    for (;;) {
      const needed = (convert ? chunkBytes : headerBytes) - heldBytes;
      if (rest.length < needed) break;
      const whole =
        held.length > 0 ? join([...held, rest.subarray(0, needed)]) : rest.subarray(0, needed);
      rest = rest.subarray(needed);
      held = [];
      heldBytes = 0;
      if (convert) deliver(convert(whole, index++), output);
      else convert = await begin(whole, output);
      if (deliveries.length >= inFlight) await deliveries.shift();
    }
    if (rest.length > 0) held.push(rest);
    heldBytes += rest.length;
  }

  return new TransformStream(
    {
      transform(_, output) {
        const piece = written.shift();
        if (!(piece instanceof Uint8Array)) throw piece;
        return take(/** @type {Bytes} */ (piece), output);
      },
      async flush(output) {
        // An empty file has had no piece, and still needs its header.
        await take(NO_BYTES, output);
        if (!convert) throw new Error(CUT_SHORT);
        deliver(convert(join(held), index), output);
        await deliveries.at(-1);
      },
    },
    {
      // A stream calls `size` once, inside `write`, but `transform` only later. Copying here lets the
      // writer reuse its buffer at once.
      size(piece) {
        try {
          written.push(copyOf(piece, 'data'));
        } catch (error) {
          // Thrown from here, it would fail the writer and leave the reader waiting.
          written.push(error);
        }
        return 1;
      },
    },
  );
}
