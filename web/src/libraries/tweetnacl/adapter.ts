/** TweetNaCl.js in its fast build, which is the package's default. It always returns a new array. */

import nacl from 'tweetnacl';
import type { Adapter, Bytes } from '#core/catalog/engine.ts';

export const CIPHERS: Adapter = {
  'xsalsa20-poly1305': (key) => ({
    encrypt: (nonce, _aad, plaintext) => nacl.secretbox(plaintext, nonce, key) as Bytes,
    decrypt: (nonce, _aad, sealed) => nacl.secretbox.open(sealed, nonce, key) as Bytes | null,
  }),
};
