import { AES } from '@stablelib/aes';
import { GCM } from '@stablelib/gcm';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} bytes
 * @returns {Promise<AeadKey>}
 */
export async function importKey(bytes) {
  // GCM only ever encrypts blocks, so `true` skips the schedule for decrypting them.
  const key = new GCM(new AES(bytes, true));
  return {
    encrypt: (nonce, aad, plain) => key.seal(nonce, plain, aad),
    decrypt: (nonce, aad, sealed) => key.open(nonce, sealed, aad),
  };
}
