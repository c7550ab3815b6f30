import { loadCrate } from './base.js';
import { Key } from './pkg/cipher.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} bytes
 * @returns {Promise<AeadKey>}
 */
export async function importKey(bytes) {
  await loadCrate();
  return new Key(bytes);
}
