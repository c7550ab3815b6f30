import { XChaCha20Poly1305 } from '@stablelib/xchacha20poly1305';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} bytes
 * @returns {Promise<AeadKey>}
 */
export async function importKey(bytes) {
  const key = new XChaCha20Poly1305(bytes);
  return {
    encrypt: (nonce, aad, plain) => key.seal(nonce, plain, aad),
    decrypt: (nonce, aad, sealed) => key.open(nonce, sealed, aad),
  };
}
