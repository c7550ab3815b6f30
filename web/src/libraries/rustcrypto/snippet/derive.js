import { Key } from './pkg/cipher.js';
import { loadCrate } from './base.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} secret
 * @param {Bytes} info
 * @returns {Promise<AeadKey>}
 */
export async function deriveKey(secret, info) {
  await loadCrate();
  return Key.derive(secret, info);
}
