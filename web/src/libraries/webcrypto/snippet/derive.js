import { asAeadKey } from './base.js';
/** @import { Bytes } from '../../../core/shipped/bytes.js' */
/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {Bytes} secret
 * @param {Bytes} info
 * @returns {Promise<AeadKey>}
 */
export async function deriveKey(secret, info) {
  const base = await crypto.subtle.importKey('raw', secret, 'HKDF', false, ['deriveKey']);
  const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info };
  const aes = { name: 'AES-GCM', length: 256 };
  return asAeadKey(await crypto.subtle.deriveKey(hkdf, base, aes, false, ['encrypt', 'decrypt']));
}
