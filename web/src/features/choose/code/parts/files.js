import { copyOf, copyOfSecret, join, viewOf } from '../../../../core/shipped/bytes.js';
import { CHUNK_BYTES, CUT_SHORT, HEADER_BYTES } from '../../../../core/shipped/cobblestone.js';
import { decryptingStream, encryptingStream } from '../../../../core/shipped/cobblestone.js';
import { openHeader, SEALED_CHUNK_BYTES } from '../../../../core/shipped/cobblestone.js';
import { NO_BYTES, TAG_BYTES } from '../../../../core/shipped/key.js';
import { importKey } from '../../../../libraries/webcrypto/snippet/aes-gcm.js';
/** @import { Bytes, ByteSource } from '../../../../core/shipped/bytes.js' */

/*
 * Files are in the format Cobblestone-256 (https://c2sp.org/chunked-encryption). In Python,
 * `cryptography.cobblestone` reads and writes it too.
 *
 * Layout: a random salt (24 bytes), a commitment to the secret and the context (32), and then
 * chunks. A chunk is 16 KiB of AES-256-GCM ciphertext and its tag (16). The last chunk is always
 * shorter, and may be its tag alone. Each file has a key of its own.
 *
 * Limits: a file holds under 4 PiB. One secret may encrypt 2⁴⁵ files of 1 GiB, or 2²⁵ of 1 TiB.
 * The length of a file is not hidden.
 *
 * `secret` is 32 random bytes, never a password. `context` says which file this is, such as its
 * owner and its id. It is not stored, so the reader must know it. Without one, any file under the
 * same secret can be passed off as any other.
 */

const COBBLESTONE = { importKey, inFlight: 1 };

/**
 * Use it as in `file.stream().pipeThrough(encryptStream(secret, context))`. Make one for each file.
 *
 * @param {ByteSource} secret
 * @param {ByteSource} [context]
 */
export function encryptStream(secret, context = NO_BYTES) {
  return encryptingStream(COBBLESTONE, secret, context);
}

/**
 * Every byte that comes out is authentic and in its place. That a file was cut short shows only at
 * its end, so do not take the output for the whole file until the stream has closed without an error.
 *
 * @param {ByteSource} secret
 * @param {ByteSource} [context]
 */
export function decryptStream(secret, context = NO_BYTES) {
  return decryptingStream(COBBLESTONE, secret, context);
}

/**
 * An encrypted file that is read in parts, as by HTTP range requests. `end` is exclusive.
 *
 * @typedef {{ size: number, read(start: number, end: number): Promise<ByteSource> }} RemoteFile
 */

/**
 * Decrypts the bytes from `start` up to `end`, and reads only the header and the chunks that hold
 * them. A range that reaches the end of the file stops there, and proves that the file is whole.
 *
 * @param {ByteSource} secretBytes
 * @param {ByteSource | undefined} contextBytes
 * @param {Blob | RemoteFile | ByteSource} encrypted
 * @param {number} start
 * @param {number} [end]
 * @returns {Promise<Bytes>}
 */
export async function decryptRange(secretBytes, contextBytes, encrypted, start, end = Infinity) {
  const secret = copyOfSecret(secretBytes);
  const context = contextBytes === undefined ? NO_BYTES : copyOf(contextBytes, 'context');
  const file = asRemoteFile(encrypted);
  if (!Number.isSafeInteger(start) || !(Number.isSafeInteger(end) || end === Infinity)) {
    throw new TypeError('The start and end of a range must be whole numbers.');
  }
  if (start < 0 || end < start) throw new RangeError('A range needs 0 ≤ start ≤ end.');

  const size = decryptedSize(file.size);
  const from = Math.min(start, size);
  const to = Math.min(end, size);
  const firstChunk = Math.floor(from / CHUNK_BYTES);
  // Only the last chunk shows where a file ends, so it is opened even if it is empty.
  const lastChunk = Math.floor((to === size ? size : Math.max(from, to - 1)) / CHUNK_BYTES);
  /** @param {number} chunk */
  const offsetOf = (chunk) => Math.min(HEADER_BYTES + chunk * SEALED_CHUNK_BYTES, file.size);

  const [header, sealed] = await Promise.all([
    readExactly(file, 0, HEADER_BYTES),
    readExactly(file, offsetOf(firstChunk), offsetOf(lastChunk + 1)),
  ]);
  const open = await openHeader(COBBLESTONE, secret, context, header);
  const opening = [];
  for (let at = 0; at < sealed.length; at += SEALED_CHUNK_BYTES) {
    opening.push(open(sealed.slice(at, at + SEALED_CHUNK_BYTES), firstChunk + opening.length));
  }
  const skipped = firstChunk * CHUNK_BYTES;
  return join(await Promise.all(opening)).slice(from - skipped, to - skipped);
}

/**
 * The length that an encrypted file claims to have. It is proved only by decrypting the file's end.
 *
 * @param {number} encryptedSize
 */
export function decryptedSize(encryptedSize) {
  if (!Number.isSafeInteger(encryptedSize)) throw new TypeError('A size must be a whole number.');
  const bodyBytes = encryptedSize - HEADER_BYTES;
  if (bodyBytes % SEALED_CHUNK_BYTES < TAG_BYTES) throw new Error(CUT_SHORT);
  return bodyBytes - Math.ceil(bodyBytes / SEALED_CHUNK_BYTES) * TAG_BYTES;
}

/**
 * @param {Blob | RemoteFile | ByteSource} source
 * @returns {RemoteFile}
 */
function asRemoteFile(source) {
  const isObject = typeof source === 'object' && source !== null;
  if (isObject && 'read' in source) return { size: source.size, read: source.read.bind(source) };
  if (isObject && 'arrayBuffer' in source) {
    return { size: source.size, read: (start, end) => source.slice(start, end).arrayBuffer() };
  }
  const bytes = viewOf(source, 'file');
  return { size: bytes.length, read: async (start, end) => bytes.slice(start, end) };
}

/** @param {RemoteFile} file @param {number} start @param {number} end */
async function readExactly(file, start, end) {
  const bytes = copyOf(await file.read(start, end), 'result of read()');
  if (bytes.length === end - start) return bytes;
  throw new Error(`Reading ${end - start} bytes of the file gave ${bytes.length}.`);
}
