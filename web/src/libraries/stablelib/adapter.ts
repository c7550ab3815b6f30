/** StableLib. Its objects are kept between messages, and write into the caller's array. */

import { AES } from '@stablelib/aes';
import { ChaCha20Poly1305 } from '@stablelib/chacha20poly1305';
import { CTR } from '@stablelib/ctr';
import { GCM } from '@stablelib/gcm';
import { HKDF } from '@stablelib/hkdf';
import { HMAC } from '@stablelib/hmac';
import { openSecretBox, secretBox } from '@stablelib/nacl/lib/secretbox.js';
import { SHA256 } from '@stablelib/sha256';
import { SIV } from '@stablelib/siv';
import { XChaCha20Poly1305 } from '@stablelib/xchacha20poly1305';
import type { Adapter, Bytes, Hkdf, KeyedCipher } from '#core/catalog/engine.ts';
import { AS_BYTES, encryptThenMac } from '../encrypt-then-mac.ts';

const TAG_BYTES = 16;

interface Aead {
  seal(nonce: Bytes, plaintext: Bytes, aad: Bytes, output: Bytes): Uint8Array;
  open(nonce: Bytes, sealed: Bytes, aad: Bytes, output: Bytes): Uint8Array | null;
}

function keeping(keyUp: (key: Bytes) => Aead): (key: Bytes) => KeyedCipher {
  return (key) => {
    let aead = keyUp(key);
    return {
      encrypt: (nonce, aad, plaintext, output) => aead.seal(nonce, plaintext, aad, output) as Bytes,
      decrypt: (nonce, aad, sealed, output) =>
        aead.open(nonce, sealed, aad, output) as Bytes | null,
      rekey: (next) => void (aead = keyUp(next)),
    };
  };
}

/** The modes here only ever encrypt blocks, so the second argument skips the decryption keys. */
function aesUnder(key: Bytes): AES {
  return new AES(key, true);
}

function ctrUnder(key: Bytes): (iv: Bytes, input: Uint8Array, output: Bytes) => Bytes {
  const aes = aesUnder(key);
  const ctr = new CTR(aes, new Uint8Array(aes.blockSize));
  return (iv, input, output) => {
    ctr.setCipher(aes, iv).streamXOR(input, output);
    return output;
  };
}

export const CIPHERS: Adapter = {
  'aes-gcm': keeping((key) => {
    const gcm = new GCM(aesUnder(key));
    return {
      // It sums the tag in its place in the output, and takes that to be zero at the start.
      seal: (nonce, plaintext, aad, output) =>
        gcm.seal(nonce, plaintext, aad, output.fill(0, -TAG_BYTES)),
      open: (nonce, sealed, aad, output) => gcm.open(nonce, sealed, aad, output),
    };
  }),
  'chacha20-poly1305': keeping((key) => new ChaCha20Poly1305(key)),
  'xchacha20-poly1305': keeping((key) => new XChaCha20Poly1305(key)),
  'aes-siv': keeping((key) => {
    const siv = new SIV(AES, key);
    const header = (aad: Bytes, nonce: Bytes): Bytes[] => (nonce.length ? [aad, nonce] : [aad]);
    return {
      seal: (nonce, plaintext, aad, output) => siv.seal(header(aad, nonce), plaintext, output),
      open: (nonce, sealed, aad, output) => siv.open(header(aad, nonce), sealed, output),
    };
  }),
  'aes-ctr': keeping((key) => {
    const apply = ctrUnder(key);
    const either: Aead['seal'] = (iv, input, _aad, output) => apply(iv, input, output);
    return { seal: either, open: either };
  }),
  'xsalsa20-poly1305': keeping((given) => {
    const key = given.slice();
    return {
      seal: (nonce, plaintext) => secretBox(key, nonce, plaintext),
      open: (nonce, sealed) =>
        sealed.length < TAG_BYTES ? null : openSecretBox(key, nonce, sealed),
    };
  }),
  'aes-ctr-hmac-sha256': encryptThenMac<Uint8Array>(
    (_, aesKey, macKey) => {
      const [apply, hmac] = [ctrUnder(aesKey), new HMAC(SHA256, macKey)];
      return {
        ...AS_BYTES,
        encrypt: apply,
        decrypt: apply,
        mac: (texts) => texts.reduce((state, text) => state.update(text), hmac.reset()).digest(),
      };
    },
    { hasKeySetup: true },
  )['aes-ctr-hmac-sha256']!,
};

export const hkdf: Hkdf = (secret, salt, keyBytes) =>
  new HKDF(SHA256, secret, salt).expand(keyBytes) as Bytes;
