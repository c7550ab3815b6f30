import { importKey } from '../../../../libraries/libsodium/snippet/xchacha20-poly1305.js';
/** @import { Bytes } from '../../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../../core/shipped/key.js' */

/**
 * The library has no HKDF, so this uses Web Crypto's.
 *
 * @param {Bytes} secret
 * @param {Bytes} info
 * @returns {Promise<AeadKey>}
 */
export async function deriveKey(secret, info) {
  const base = await crypto.subtle.importKey('raw', secret, 'HKDF', false, ['deriveBits']);
  const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info };
  return importKey(new Uint8Array(await crypto.subtle.deriveBits(hkdf, base, 256)));
}
