import sodium from 'libsodium-wrappers';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} bytes
 * @returns {Promise<AeadKey>}
 */
export async function importKey(bytes) {
  await sodium.ready;
  return {
    encrypt: (nonce, aad, plain) =>
      sodium.crypto_aead_xchacha20poly1305_ietf_encrypt(plain, aad, null, nonce, bytes),
    decrypt: (nonce, aad, sealed) =>
      sodium.crypto_aead_xchacha20poly1305_ietf_decrypt(null, sealed, aad, nonce, bytes),
  };
}
