/**
 * @noble/ciphers. Its objects encrypt once only, so each message makes one, and that sets the key
 * up. Its advice for speed is to pass an array for the output, which is done wherever it takes one.
 */

import { ghash } from '@noble/ciphers/_polyval.js';
import { aessiv, cbc, cfb, ctr, ecb, gcm, gcmsiv } from '@noble/ciphers/aes.js';
import { chacha20poly1305, xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { xsalsa20poly1305 } from '@noble/ciphers/salsa.js';
import type { Cipher, CipherWithOutput } from '@noble/ciphers/utils.js';
import { hkdf as nobleHkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { Adapter, Bytes, CipherRequest, Hkdf, KeyedCipher } from '#core/catalog/engine.ts';
import { AS_BYTES, encryptThenMac, type PartsMaker } from '../encrypt-then-mac.ts';

type Start<C> = (nonce: Bytes, aad: Bytes) => C;

/** A bad tag or bad padding is a plain `Error`. Running out of memory must not pass for one. */
function nullIfRejected(error: unknown): null {
  if (error instanceof Error && error.name === 'Error') return null;
  throw error;
}

/** For ciphers that always return a new array. */
function allocating(start: Start<Cipher>): KeyedCipher {
  return {
    encrypt: (nonce, aad, plaintext) => start(nonce, aad).encrypt(plaintext) as Bytes,
    decrypt(nonce, aad, sealed) {
      try {
        return start(nonce, aad).decrypt(sealed) as Bytes;
      } catch (error) {
        return nullIfRejected(error);
      }
    },
  };
}

/** noble refuses an output that does not start on a 32-bit word. */
function ifAligned(output: Bytes): Bytes | undefined {
  return output.byteOffset % 4 === 0 ? output : undefined;
}

function intoOutput(start: Start<CipherWithOutput>): KeyedCipher {
  return {
    encrypt: (nonce, aad, plaintext, output) =>
      start(nonce, aad).encrypt(plaintext, ifAligned(output)) as Bytes,
    decrypt(nonce, aad, sealed, output) {
      try {
        return start(nonce, aad).decrypt(sealed, ifAligned(output)) as Bytes;
      } catch (error) {
        return nullIfRejected(error);
      }
    },
  };
}

/** Where noble needs more room than the result takes. All ciphers share it, to bound memory. */
let scratch = new Uint8Array();

function scratchOf(bytes: number): Bytes {
  if (scratch.length !== bytes) {
    const { buffer } = scratch;
    scratch = bytes > buffer.byteLength ? new Uint8Array(bytes) : new Uint8Array(buffer, 0, bytes);
  }
  return scratch;
}

function copyOut(result: Uint8Array, output: Bytes): Bytes {
  if (result.length !== output.length) return result.slice();
  output.set(result);
  return output;
}

function decryptViaScratch(
  start: Start<CipherWithOutput>,
  extraBytes: number,
): KeyedCipher['decrypt'] {
  return (nonce, aad, sealed, output) => {
    const room = scratchOf(sealed.length + extraBytes);
    try {
      return copyOut(start(nonce, aad).decrypt(sealed, room), output);
    } catch (error) {
      return nullIfRejected(error);
    }
  };
}

function padded(start: Start<CipherWithOutput>): KeyedCipher {
  return { encrypt: intoOutput(start).encrypt, decrypt: decryptViaScratch(start, 0) };
}

function secretbox(key: Bytes): KeyedCipher {
  const POLY1305_KEY_BYTES = 32;
  const start = (nonce: Bytes): CipherWithOutput => xsalsa20poly1305(key, nonce);
  return {
    encrypt(nonce, _aad, plaintext, output) {
      const room = scratchOf(plaintext.length + POLY1305_KEY_BYTES);
      return copyOut(start(nonce).encrypt(plaintext, room), output);
    },
    decrypt: decryptViaScratch(start, POLY1305_KEY_BYTES),
  };
}

function hash(key: Bytes): KeyedCipher {
  const lengthBlock = new Uint8Array(16);
  const lengths = new DataView(lengthBlock.buffer);
  return {
    encrypt(_nonce, aad, message, output) {
      lengths.setBigUint64(0, BigInt(aad.length * 8));
      lengths.setBigUint64(8, BigInt(message.length * 8));
      // The length lets noble choose its table.
      const state = ghash.create(key, aad.length + message.length);
      if (aad.length) state.update(aad);
      state.update(message).update(lengthBlock);
      if (!ifAligned(output)) return state.digest() as Bytes;
      state.digestInto(output);
      return output;
    },
    decrypt: () => null,
  };
}

function siv(key: Bytes, { aadList, nonceBytes }: CipherRequest): KeyedCipher {
  if (!aadList && nonceBytes) return allocating((nonce, aad) => aessiv(key, aad, nonce));
  return allocating((nonce, aad) =>
    aessiv(key, ...(aadList ?? [aad]), ...(nonceBytes ? [nonce] : [])),
  );
}

const HASHES = { 'SHA-256': sha256, 'SHA-384': sha384, 'SHA-512': sha512 };
const NO_AAD = new Uint8Array();

const aesAndHmac: PartsMaker<Uint8Array> = ({ mode, hash }, aesKey, macKey) => {
  const aes =
    mode === 'cbc' ? padded((iv) => cbc(aesKey, iv)) : intoOutput((iv) => ctr(aesKey, iv));
  return {
    ...AS_BYTES,
    encrypt: (iv, plaintext, output) => aes.encrypt(iv, NO_AAD, plaintext, output) as Bytes,
    decrypt: (iv, text, output) => aes.decrypt(iv, NO_AAD, text as Bytes, output) as Bytes | null,
    mac(texts) {
      const state = hmac.create(HASHES[hash], macKey);
      for (const text of texts) state.update(text);
      return state.digest();
    },
  };
};

export const CIPHERS: Adapter = {
  'aes-gcm': (key) => allocating((nonce, aad) => gcm(key, nonce, aad)),
  'aes-gcm-siv': (key) => allocating((nonce, aad) => gcmsiv(key, nonce, aad)),
  'aes-siv': siv,
  'aes-ctr': (key) => intoOutput((nonce) => ctr(key, nonce)),
  'aes-cbc': (key) => padded((nonce) => cbc(key, nonce)),
  'aes-cfb': (key) => intoOutput((nonce) => cfb(key, nonce)),
  'aes-ecb': (key) => padded(() => ecb(key)),
  'chacha20-poly1305': (key) => intoOutput((nonce, aad) => chacha20poly1305(key, nonce, aad)),
  'xchacha20-poly1305': (key) => intoOutput((nonce, aad) => xchacha20poly1305(key, nonce, aad)),
  'xsalsa20-poly1305': secretbox,
  ghash: hash,
  ...encryptThenMac(aesAndHmac, { hasKeySetup: false }),
};

export const hkdf: Hkdf = (secret, salt, keyBytes) =>
  nobleHkdf(sha256, secret, salt, undefined, keyBytes);
