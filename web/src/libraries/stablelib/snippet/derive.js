import { HKDF } from '@stablelib/hkdf';
import { SHA256 } from '@stablelib/sha256';
import { importKey } from './aes-gcm.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} secret
 * @param {Bytes} info
 * @returns {Promise<AeadKey>}
 */
export async function deriveKey(secret, info) {
  return importKey(new Uint8Array(new HKDF(SHA256, secret, undefined, info).expand(32)));
}
