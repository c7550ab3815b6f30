import { copyOf, join } from '../../../../core/shipped/bytes.js';
import { decryptOrThrow, NO_BYTES } from '../../../../core/shipped/key.js';
import { NONCE_BYTES } from './ciphers/aes-gcm.js';
/** @import { ByteSource } from '../../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../../core/shipped/key.js' */

/** @param {AeadKey} key */
export function cipherUnder(key) {
  return {
    /**
     * `aad` is authenticated, but neither encrypted nor sent. Put the sender and the message's number
     * in it, and have the receiver accept each number once. Otherwise a message opens again when it
     * is replayed, and when it is reflected back to its sender.
     *
     * @param {ByteSource} message
     * @param {ByteSource} [aad]
     */
    async seal(message, aad = NO_BYTES) {
      const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const sealed = await key.encrypt(nonce, copyOf(aad, 'aad'), copyOf(message, 'message'));
      return join([nonce, sealed]);
    },

    /**
     * Rejects if the message was changed, or if the key or `aad` differs from the sender's.
     *
     * @param {ByteSource} sealed
     * @param {ByteSource} [aad]
     */
    async open(sealed, aad = NO_BYTES) {
      const bytes = copyOf(sealed, 'sealed message');
      const nonce = bytes.slice(0, NONCE_BYTES);
      return decryptOrThrow(key, nonce, copyOf(aad, 'aad'), bytes.subarray(NONCE_BYTES));
    },
  };
}
