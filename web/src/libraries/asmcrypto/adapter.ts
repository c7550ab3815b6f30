/**
 * asmcrypto.js, through its one-call functions. An object is tied to its nonce, so each message sets
 * up the key and an asm.js heap, and gets a new array.
 */

import { AES_CBC, AES_CCM, AES_CFB, AES_CTR, AES_ECB, AES_GCM, AES_OFB } from 'asmcrypto.js';
import { HmacSha256, HmacSha512 } from 'asmcrypto.js';
import type { Adapter, Bytes, KeyedCipher } from '#core/catalog/engine.ts';
import { AS_BYTES, encryptThenMac } from '../encrypt-then-mac.ts';

type Call = (input: Uint8Array, key: Bytes, nonce: Bytes, aad?: Bytes) => Uint8Array;

interface Mode {
  encrypt: Call;
  decrypt: Call;
}

/** Running out of memory must not pass for a bad tag or bad padding. */
function opened(decrypt: () => Uint8Array): Bytes | null {
  try {
    return decrypt() as Bytes;
  } catch (error) {
    if (error instanceof RangeError) throw error;
    return null;
  }
}

function cipher({ encrypt, decrypt }: Mode): (key: Bytes) => KeyedCipher {
  return (key) => ({
    encrypt: (nonce, aad, plaintext) => encrypt(plaintext, key, nonce, aad) as Bytes,
    decrypt: (nonce, aad, sealed) => opened(() => decrypt(sealed, key, nonce, aad)),
  });
}

const PADDED = true;

const CBC: Mode = {
  encrypt: (input, key, iv) => AES_CBC.encrypt(input, key, PADDED, iv),
  decrypt: (input, key, iv) => AES_CBC.decrypt(input, key, PADDED, iv),
};

/** It lacks the longer of CCM's two ways to write the length of the associated data. */
const CCM_AAD_LIMIT_BYTES = 0xff00;

const CCM: Mode = {
  encrypt(input, key, nonce, aad) {
    if (aad!.length < CCM_AAD_LIMIT_BYTES) return AES_CCM.encrypt(input, key, nonce, aad);
    // An adapter may import only types, so it gives the error's name and not its class.
    const refusal = new Error(
      `asmCrypto’s CCM takes under ${CCM_AAD_LIMIT_BYTES} bytes of associated data.`,
    );
    throw Object.assign(refusal, { name: 'UnsupportedError' });
  },
  decrypt: AES_CCM.decrypt,
};

export const CIPHERS: Adapter = {
  'aes-gcm': cipher(AES_GCM),
  'aes-ccm': cipher(CCM),
  'aes-ctr': cipher(AES_CTR),
  'aes-cbc': cipher(CBC),
  'aes-cfb': cipher(AES_CFB),
  'aes-ofb': cipher(AES_OFB),
  'aes-ecb': cipher({
    encrypt: (input, key) => AES_ECB.encrypt(input, key, PADDED),
    decrypt: (input, key) => AES_ECB.decrypt(input, key, PADDED),
  }),
  ...encryptThenMac<Uint8Array>(
    (how, aesKey, macKey) => {
      const mode: Mode = how.mode === 'cbc' ? CBC : AES_CTR;
      const Hmac = how.hash === 'SHA-256' ? HmacSha256 : HmacSha512;
      return {
        ...AS_BYTES,
        encrypt: (iv, plaintext) => mode.encrypt(plaintext, aesKey, iv),
        decrypt: (iv, ciphertext) => opened(() => mode.decrypt(ciphertext, aesKey, iv)),
        mac(texts) {
          const hmac = new Hmac(macKey);
          for (const text of texts) hmac.process(text);
          return hmac.finish().result!;
        },
      };
    },
    { hasKeySetup: false },
  ),
};
