import { gcmsiv } from '@noble/ciphers/aes.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} bytes
 * @returns {Promise<AeadKey>}
 */
export async function importKey(bytes) {
  return {
    encrypt: (nonce, aad, plain) => gcmsiv(bytes, nonce, aad).encrypt(plain),
    decrypt: (nonce, aad, sealed) => gcmsiv(bytes, nonce, aad).decrypt(sealed),
  };
}
