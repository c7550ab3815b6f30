/** AES and HMAC from Web Crypto. That is two calls, and a copy, as HMAC takes its input in one piece. */

import type { Bytes, CipherRequest, KeyedCipher } from '#core/catalog/engine.ts';
import { startsWithTag, type Construction } from '../encrypt-then-mac.ts';
import { nullIfRejected, toBytes } from './outcome.ts';

function joined(parts: Bytes[]): Bytes {
  const whole = new Uint8Array(parts.reduce((bytes, part) => bytes + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export async function setUpEncryptThenMac(
  how: Construction,
  { key, tagBytes }: CipherRequest,
): Promise<KeyedCipher> {
  const { subtle } = crypto;
  const name = `AES-${how.mode.toUpperCase()}`;
  function importKeys(bytes: Bytes): Promise<[CryptoKey, CryptoKey]> {
    const { aesKey, macKey } = how.split(bytes);
    return Promise.all([
      subtle.importKey('raw', aesKey, name, false, ['encrypt', 'decrypt']),
      subtle.importKey('raw', macKey, { name: 'HMAC', hash: how.hash }, false, ['sign']),
    ]);
  }
  let [aes, hmac] = await importKeys(key);

  function parametersFor(nonce: Bytes): AesCbcParams | AesCtrParams {
    const iv = how.ivOf(nonce);
    return how.mode === 'cbc' ? { name, iv } : { name, counter: iv, length: 128 };
  }
  // `verify` takes only a whole MAC, and these tags are cut short.
  async function macOf(nonce: Bytes, aad: Bytes, ciphertext: Bytes): Promise<Bytes> {
    const [before, after] = how.frame(nonce, aad, ciphertext.length, tagBytes);
    return new Uint8Array(
      await subtle.sign('HMAC', hmac, joined([...before, ciphertext, ...after])),
    );
  }
  return {
    async encrypt(given, aad, plaintext, output) {
      // With several calls in flight, the caller steps its nonce before this one has finished.
      const nonce = given.slice();
      const ciphertext = new Uint8Array(await subtle.encrypt(parametersFor(nonce), aes, plaintext));
      const mac = await macOf(nonce, aad, ciphertext);
      output.set(ciphertext);
      output.set(mac.subarray(0, tagBytes), ciphertext.length);
      return output;
    },
    async decrypt(nonce, aad, sealed) {
      const [ciphertext, tag] = [sealed.subarray(0, -tagBytes), sealed.subarray(-tagBytes)];
      if (tag.length < tagBytes || !startsWithTag(await macOf(nonce, aad, ciphertext), tag))
        return null;
      return subtle.decrypt(parametersFor(nonce), aes, ciphertext).then(toBytes, nullIfRejected);
    },
    async rekey(bytes) {
      [aes, hmac] = await importKeys(bytes);
    },
  };
}
