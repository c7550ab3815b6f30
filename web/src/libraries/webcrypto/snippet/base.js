/** @import { AeadKey } from '../../../core/shipped/key.js' */

/**
 * @param {CryptoKey} key
 * @returns {AeadKey}
 */
export function asAeadKey(key) {
  const name = 'AES-GCM';
  return {
    encrypt: async (iv, additionalData, plain) =>
      new Uint8Array(await crypto.subtle.encrypt({ name, iv, additionalData }, key, plain)),
    decrypt: async (iv, additionalData, sealed) =>
      new Uint8Array(await crypto.subtle.decrypt({ name, iv, additionalData }, key, sealed)),
  };
}
