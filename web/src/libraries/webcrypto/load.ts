/**
 * The browser's own ciphers. What it has is found by trying, never assumed. The adapter is in this
 * file, because Web Crypto's cold start must download nothing.
 */

import { sealedBytesFor } from '#core/catalog/catalog.ts';
import { UnsupportedError } from '#core/catalog/engine.ts';
import type { Bytes, CipherRequest, KeyedCipher } from '#core/catalog/engine.ts';
import { cipherFacts } from '../built-catalog.ts';
import { CONSTRUCTIONS } from '../encrypt-then-mac.ts';
import { hasUsualLengths, unsupported, type Loader } from '../library.ts';
import { setUpEncryptThenMac } from './encrypt-then-mac.ts';
import { nullIfRejected, toBytes } from './outcome.ts';

interface Scheme {
  name: string;
  keyFormat: string;
  parameters(name: string, nonce: Bytes, aad: Bytes, tagBits: number): Algorithm;
}

/** Browsers copy every buffer that they are handed, so empty associated data is left out. */
function aeadParameters(name: string, iv: Bytes, aad: Bytes, tagLength: number): AesGcmParams {
  return aad.length ? { name, iv, additionalData: aad, tagLength } : { name, iv, tagLength };
}

const SCHEMES: Record<string, Scheme> = {
  'aes-gcm': { name: 'AES-GCM', keyFormat: 'raw', parameters: aeadParameters },
  'aes-cbc': { name: 'AES-CBC', keyFormat: 'raw', parameters: (name, iv) => ({ name, iv }) },
  'aes-ctr': {
    name: 'AES-CTR',
    keyFormat: 'raw',
    parameters: (name, counter) => ({ name, counter, length: 128 }),
  },
  'aes-ocb': { name: 'AES-OCB', keyFormat: 'raw-secret', parameters: aeadParameters },
  'chacha20-poly1305': {
    name: 'ChaCha20-Poly1305',
    keyFormat: 'raw-secret',
    parameters: aeadParameters,
  },
};

const NO_SUBTLE = 'Web Crypto is missing: browsers offer it only over HTTPS and on localhost.';
const NOTHING = new Uint8Array();

async function setUp(scheme: Scheme, request: CipherRequest): Promise<KeyedCipher> {
  const { subtle } = crypto;
  const { name, keyFormat, parameters } = scheme;
  const tagBits = request.tagBytes * 8;
  const importKey = (bytes: Bytes): Promise<CryptoKey> =>
    subtle.importKey(keyFormat as 'raw', bytes, name, false, ['encrypt', 'decrypt']);
  let key = await importKey(request.key);
  return {
    encrypt: (nonce, aad, plaintext) =>
      subtle.encrypt(parameters(name, nonce, aad, tagBits), key, plaintext).then(toBytes),
    decrypt: (nonce, aad, sealed) =>
      subtle
        .decrypt(parameters(name, nonce, aad, tagBits), key, sealed)
        .then(toBytes, nullIfRejected),
    async rekey(bytes) {
      key = await importKey(bytes);
    },
    async rekeyByHkdf(secret, salt) {
      const hkdf = { name: 'HKDF', hash: 'SHA-256', salt, info: NOTHING };
      const length = request.key.length * 8;
      key = await subtle.deriveKey(hkdf, secret, { name, length }, false, ['encrypt', 'decrypt']);
    },
  };
}

async function create(request: CipherRequest, tryOut: boolean): Promise<KeyedCipher> {
  if (!globalThis.crypto?.subtle) throw new UnsupportedError(NO_SUBTLE);
  const [scheme, construction] = [SCHEMES[request.cipher], CONSTRUCTIONS[request.cipher]];
  const facts = cipherFacts(request.cipher);
  const wrongTag = facts.kind !== 'aead' && request.tagBytes !== 0;
  const isKnown = scheme || (construction && hasUsualLengths(request));
  if (!isKnown || request.aadList || wrongTag) throw unsupported(request);
  try {
    const keyed = await (scheme
      ? setUp(scheme, request)
      : setUpEncryptThenMac(construction!, request));
    const [nonce, output] = [request.nonceBytes, sealedBytesFor(facts, 16)].map(
      (bytes) => new Uint8Array(bytes),
    );
    if (tryOut) await keyed.encrypt(nonce!, NOTHING, new Uint8Array(16), output!);
    return keyed;
  } catch {
    if (!hasUsualLengths(request)) throw unsupported(request);
    const sized = scheme ? ` with ${request.key.length * 8}-bit keys` : '';
    throw new UnsupportedError(`Web Crypto here has no ${facts.name}${sized}.`);
  }
}

export default {
  load: () => ({ create: (request) => create(request, !hasUsualLengths(request)) }),
  missingFor(row) {
    const { keys, nonceBytes, tagBytes } = cipherFacts(row.cipher);
    const key = new Uint8Array(keys.find(({ bits }) => bits === row.keyBits)!.bytes);
    const request = { ...row, key, nonceBytes, tagBytes };
    return create(request, true).then(
      () => null,
      (error: UnsupportedError) => error.message,
    );
  },
} satisfies Loader;
