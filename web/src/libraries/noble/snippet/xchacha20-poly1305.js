import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} bytes
 * @returns {Promise<AeadKey>}
 */
export async function importKey(bytes) {
  return {
    encrypt: (nonce, aad, plain) => xchacha20poly1305(bytes, nonce, aad).encrypt(plain),
    decrypt: (nonce, aad, sealed) => xchacha20poly1305(bytes, nonce, aad).decrypt(sealed),
  };
}
