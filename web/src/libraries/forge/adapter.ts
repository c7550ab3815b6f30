/**
 * node-forge, which holds bytes as strings. A cipher object is kept, and started again for each message.
 * Its advice for speed is to feed a long message in pieces, and to empty the output between them.
 */

import forge from 'node-forge/lib/forge.js';
import 'node-forge/lib/aes.js';
import 'node-forge/lib/des.js';
import 'node-forge/lib/hmac.js';
import 'node-forge/lib/sha256.js';
import 'node-forge/lib/sha512.js';
import type { cipher as Ciphers } from 'node-forge';
import type { Adapter, Bytes, KeyedCipher } from '#core/catalog/engine.ts';
import { encryptThenMac, type Parts } from '../encrypt-then-mac.ts';

/** Its encoder passes each byte as an argument, so a piece must also fit the stack. */
const PIECE_BYTES = 16_384;
const GCM_TAG_BYTES = 16;

const { raw } = forge.util.binary;

function toText(bytes: Bytes): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    text += raw.encode(bytes.subarray(at, at + PIECE_BYTES));
  }
  return text;
}

function toBytes(text: string, output?: Bytes): Bytes {
  const bytes = output?.length === text.length ? output : new Uint8Array(text.length);
  raw.decode(text, bytes);
  return bytes;
}

/** Null for a bad tag or bad padding. */
function run(
  cipher: Ciphers.BlockCipher,
  options: Ciphers.StartOptions,
  input: string,
): string | null {
  cipher.start(options);
  let output = '';
  for (let at = 0; at < input.length; at += PIECE_BYTES) {
    output += cipher.output.getBytes();
    cipher.update(forge.util.createBuffer(input.slice(at, at + PIECE_BYTES)));
  }
  return cipher.finish() ? output + cipher.output.getBytes() : null;
}

interface Directions {
  encryptor: Ciphers.BlockCipher;
  decryptor(): Ciphers.BlockCipher;
}

/** The decryptor is made when first used, so that key setup counts one schedule and not two. */
function keyUp(name: Ciphers.Algorithm, key: Bytes): Directions {
  const text = toText(key);
  let decryptor: Ciphers.BlockCipher | undefined;
  return {
    encryptor: forge.cipher.createCipher(name, text),
    decryptor: () => (decryptor ??= forge.cipher.createDecipher(name, text)),
  };
}

function modeOf(name: Ciphers.Algorithm, key: Bytes): Omit<Parts<string>, 'mac'> {
  const { encryptor, decryptor } = keyUp(name, key);
  return {
    toText,
    writeInto: (output, text) => void raw.decode(text, output),
    encrypt: (iv, plaintext) => run(encryptor, { iv: toText(iv) }, toText(plaintext))!,
    decrypt(iv, ciphertext, output) {
      const plaintext = run(decryptor(), { iv: toText(iv) }, ciphertext);
      return plaintext === null ? null : toBytes(plaintext, output);
    },
  };
}

function cipher(name: Ciphers.Algorithm): (key: Bytes) => KeyedCipher {
  return (key) => {
    let mode = modeOf(name, key);
    return {
      encrypt: (iv, _aad, plaintext, output) =>
        toBytes(mode.encrypt(iv, plaintext, output), output),
      decrypt: (iv, _aad, sealed, output) => mode.decrypt(iv, toText(sealed), output),
      rekey: (next) => void (mode = modeOf(name, next)),
    };
  };
}

function gcm(key: Bytes): KeyedCipher {
  let keyed = keyUp('AES-GCM', key);
  const header = (nonce: Bytes, aad: Bytes): Ciphers.StartOptions => ({
    iv: toText(nonce),
    additionalData: toText(aad),
  });
  return {
    encrypt(nonce, aad, plaintext, output) {
      const { encryptor } = keyed;
      const ciphertext = run(encryptor, header(nonce, aad), toText(plaintext));
      return toBytes(ciphertext + encryptor.mode.tag.getBytes(), output);
    },
    decrypt(nonce, aad, sealed, output) {
      if (sealed.length < GCM_TAG_BYTES) return null;
      const tag = forge.util.createBuffer(toText(sealed.subarray(-GCM_TAG_BYTES)));
      const ciphertext = toText(sealed.subarray(0, -GCM_TAG_BYTES));
      const plaintext = run(keyed.decryptor(), { ...header(nonce, aad), tag }, ciphertext);
      return plaintext === null ? null : toBytes(plaintext, output);
    },
    rekey: (next) => void (keyed = keyUp('AES-GCM', next)),
  };
}

const HASHES = { 'SHA-256': 'sha256', 'SHA-384': 'sha384', 'SHA-512': 'sha512' } as const;

export const CIPHERS: Adapter = {
  'aes-gcm': gcm,
  'aes-ctr': cipher('AES-CTR'),
  'aes-cbc': cipher('AES-CBC'),
  'aes-cfb': cipher('AES-CFB'),
  'aes-ofb': cipher('AES-OFB'),
  'aes-ecb': cipher('AES-ECB'),
  '3des-ecb': cipher('3DES-ECB'),
  '3des-cbc': cipher('3DES-CBC'),
  ...encryptThenMac<string>(
    (how, aesKey, macKey) => {
      const hmac = forge.hmac.create();
      hmac.start(HASHES[how.hash], toText(macKey));
      return {
        ...modeOf(how.mode === 'cbc' ? 'AES-CBC' : 'AES-CTR', aesKey),
        mac(texts) {
          // Two nulls keep the hash and the key. The package's types do not allow for the first.
          hmac.start(null as never, null);
          for (const text of texts) hmac.update(text);
          return toBytes(hmac.digest().getBytes());
        },
      };
    },
    { hasKeySetup: true },
  ),
};
