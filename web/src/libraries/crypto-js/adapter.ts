/**
 * crypto-js, through its progressive interface with raw keys, which skips the passphrase and the
 * OpenSSL wrapper. An encryptor is tied to its IV, so each message makes one, and that sets the key up.
 */

import CryptoJS from 'crypto-js';
import type { Adapter, Bytes, KeyedCipher } from '#core/catalog/engine.ts';
import { encryptThenMac, type Parts } from '../encrypt-then-mac.ts';

type Words = CryptoJS.lib.WordArray;
type Algorithm = typeof CryptoJS.algo.AES;
type Settings = Parameters<Algorithm['createEncryptor']>[1];
type Mode = Omit<Parts<Words>, 'mac'>;

const { algo, mode, pad } = CryptoJS;
/** The package's types lack it. */
const { Blowfish } = algo as unknown as { Blowfish: Algorithm };

const ECB = { mode: mode.ECB };
const CBC = { mode: mode.CBC };
const unpadded = (streaming: typeof mode.CTR): Settings => ({
  mode: streaming,
  padding: pad.NoPadding,
});

function toWords(bytes: Bytes): Words {
  return CryptoJS.lib.WordArray.create(bytes);
}

/** The library turns words only into text, so this does without it. */
function writeInto(output: Bytes, { words }: Words): Bytes {
  for (let at = 0; at < output.length; at++) output[at] = words[at >>> 2]! >>> (24 - 8 * (at & 3));
  return output;
}

function toBytes(text: Words, output?: Bytes): Bytes {
  return writeInto(output?.length === text.sigBytes ? output : new Uint8Array(text.sigBytes), text);
}

function modeOf(algorithm: Algorithm, settings: Settings, keyBytes: Bytes): Mode {
  const key = toWords(keyBytes);
  return {
    toText: toWords,
    writeInto,
    encrypt: (iv, plaintext) =>
      algorithm.createEncryptor(key, { ...settings, iv: toWords(iv) }).finalize(toWords(plaintext)),
    decrypt(iv, ciphertext, output) {
      const decryptor = algorithm.createDecryptor(key, { ...settings, iv: toWords(iv) });
      const plaintext = decryptor.finalize(ciphertext);
      // It does not check padding. It takes the last byte off the length, whatever that is.
      return plaintext.sigBytes < 0 ? null : toBytes(plaintext, output);
    },
  };
}

function cipher(algorithm: Algorithm, settings?: Settings): (key: Bytes) => KeyedCipher {
  return (key) => {
    const { encrypt, decrypt } = modeOf(algorithm, settings, key);
    return {
      encrypt: (iv, _aad, plaintext, output) => writeInto(output, encrypt(iv, plaintext, output)),
      decrypt: (iv, _aad, sealed, output) => decrypt(iv, toWords(sealed), output),
    };
  };
}

const HASHES = { 'SHA-256': algo.SHA256, 'SHA-384': algo.SHA384, 'SHA-512': algo.SHA512 };

export const CIPHERS: Adapter = {
  'aes-ctr': cipher(algo.AES, unpadded(mode.CTR)),
  'aes-cbc': cipher(algo.AES, CBC),
  'aes-cfb': cipher(algo.AES, unpadded(mode.CFB)),
  'aes-ofb': cipher(algo.AES, unpadded(mode.OFB)),
  'aes-ecb': cipher(algo.AES, ECB),
  '3des-ecb': cipher(algo.TripleDES, ECB),
  '3des-cbc': cipher(algo.TripleDES, CBC),
  'blowfish-ecb': cipher(Blowfish, ECB),
  'blowfish-cbc': cipher(Blowfish, CBC),
  rc4: cipher(algo.RC4),
  ...encryptThenMac<Words>(
    (how, aesKey, macKey) => ({
      ...modeOf(algo.AES, how.mode === 'cbc' ? CBC : unpadded(mode.CTR), aesKey),
      mac(texts) {
        const hmac = algo.HMAC.create(HASHES[how.hash], toWords(macKey));
        for (const text of texts) {
          // CTR leaves keystream past the end of its last word, and a hash would read it.
          text.clamp();
          hmac.update(text);
        }
        return toBytes(hmac.finalize());
      },
    }),
    { hasKeySetup: false },
  ),
};
