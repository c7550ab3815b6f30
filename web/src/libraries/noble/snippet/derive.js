import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { importKey } from './aes-gcm.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} secret
 * @param {Bytes} info
 * @returns {Promise<AeadKey>}
 */
export async function deriveKey(secret, info) {
  return importKey(hkdf(sha256, secret, undefined, info, 32));
}
