/**
 * libsodium-wrappers, standard build, through its combined-mode calls. They take the key with
 * every message and always return a new array.
 */

import sodium from 'libsodium-wrappers';
import type { Adapter, Bytes, KeyedCipher } from '#core/catalog/engine.ts';

type Call = (nonce: Bytes, aad: Bytes, input: Bytes) => Uint8Array;
type Aead = 'chacha20poly1305_ietf' | 'xchacha20poly1305_ietf' | 'aegis128l' | 'aegis256';

/** When its heap cannot grow, the wrapper throws an object that is not an `Error`. */
function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new RangeError("Out of memory in libsodium's heap.");
}

function keyedCipher(seal: Call, open: Call, tagBytes: number): KeyedCipher {
  return {
    encrypt(nonce, aad, plaintext) {
      try {
        return seal(nonce, aad, plaintext) as Bytes;
      } catch (error) {
        throw asError(error);
      }
    },
    decrypt(nonce, aad, sealed) {
      try {
        return sealed.length < tagBytes ? null : (open(nonce, aad, sealed) as Bytes);
      } catch (error) {
        // A bad tag is a plain `Error`.
        if (asError(error).name === 'Error') return null;
        throw asError(error);
      }
    },
  };
}

/** Null in place of empty associated data spares the wrapper an allocation. */
function aead(name: Aead, key: Bytes, tagBytes: number): KeyedCipher {
  const seal = sodium[`crypto_aead_${name}_encrypt`];
  const open = sodium[`crypto_aead_${name}_decrypt`];
  return keyedCipher(
    (nonce, aad, plaintext) => seal(plaintext, aad.length ? aad : null, null, nonce, key),
    (nonce, aad, sealed) => open(null, sealed, aad.length ? aad : null, nonce, key),
    tagBytes,
  );
}

export const { ready } = sodium;

export const CIPHERS: Adapter = {
  'chacha20-poly1305': (key, { tagBytes }) => aead('chacha20poly1305_ietf', key, tagBytes),
  'xchacha20-poly1305': (key, { tagBytes }) => aead('xchacha20poly1305_ietf', key, tagBytes),
  'aegis-128l': (key, { tagBytes }) => aead('aegis128l', key, tagBytes),
  'aegis-256': (key, { tagBytes }) => aead('aegis256', key, tagBytes),
  'xsalsa20-poly1305': (key, { tagBytes }) =>
    keyedCipher(
      (nonce, _aad, plaintext) => sodium.crypto_secretbox_easy(plaintext, nonce, key),
      (nonce, _aad, sealed) => sodium.crypto_secretbox_open_easy(sealed, nonce, key),
      tagBytes,
    ),
};
