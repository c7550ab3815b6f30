/** @import { Bytes } from './bytes.js' */

/**
 * A key as its library holds it. `decrypt` may throw or give nothing when a tag is wrong.
 *
 * @typedef {Uint8Array | null | undefined} Opened
 * @typedef {object} AeadKey
 * @property {(nonce: Bytes, aad: Bytes, plain: Bytes) => Uint8Array | Promise<Uint8Array>} encrypt
 * @property {(nonce: Bytes, aad: Bytes, sealed: Bytes) => Opened | Promise<Opened>} decrypt
 */

export const TAG_BYTES = 16;
export const NO_BYTES = new Uint8Array();

/**
 * @param {AeadKey} key
 * @param {Bytes} nonce
 * @param {Bytes} aad
 * @param {Bytes} sealed The ciphertext and its tag.
 * @returns {Promise<Bytes>}
 */
export async function decryptOrThrow(key, nonce, aad, sealed) {
  const refusal = 'The data was changed or cut, or the key or the associated data is wrong.';
  let plain;
  try {
    if (sealed.length >= TAG_BYTES) plain = await key.decrypt(nonce, aad, sealed);
  } catch (cause) {
    throw new Error(refusal, { cause });
  }
  if (!plain) throw new Error(refusal);
  return /** @type {Bytes} */ (plain);
}
