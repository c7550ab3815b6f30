import type { SnippetWriter } from '../library.ts';

const ALGORITHMS: Record<string, [name: string, keyFormat: string]> = {
  'aes-gcm': ['AES-GCM', 'raw'],
  'chacha20-poly1305': ['ChaCha20-Poly1305', 'raw-secret'],
};

const call = (method: string, input: string): string =>
  `new Uint8Array(
    await crypto.subtle.${method}({ name: NAME, iv: nonce, additionalData: aad }, key, ${input}),
  )`;

export const snippet: SnippetWriter = (cipher) => {
  const [name, keyFormat] = ALGORITHMS[cipher.id]!;
  return {
    note: 'There is nothing to install. The page must be on HTTPS or localhost.',
    setUp: `const NAME = '${name}';
const USES = ['encrypt', 'decrypt'];`,
    importKey: `crypto.subtle.importKey('${keyFormat}', bytes, NAME, false, USES)`,
    importSecret: "crypto.subtle.importKey('raw', bytes, 'HKDF', false, ['deriveKey'])",
    deriveKey: `crypto.subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-256', salt, info: new Uint8Array() },
    secret,
    { name: NAME, length: 256 },
    false,
    USES,
  )`,
    encrypt: call('encrypt', 'message'),
    decrypt: call('decrypt', 'sealed'),
  };
};
