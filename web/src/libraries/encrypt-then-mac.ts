/**
 * The two standard ways to join AES and HMAC, for libraries that have only the parts: RFC 7518, 5.2
 * with CBC, and RFC 9605, 4.5.1 with CTR. Adapters import this, so the build gives it a chunk of its own.
 */
import type { Adapter, Bytes, KeyedCipher } from '#core/catalog/engine.ts';

export type Hash = 'SHA-256' | 'SHA-384' | 'SHA-512';

export interface Construction {
  mode: 'cbc' | 'ctr';
  hash: Hash;
  split(key: Bytes): { aesKey: Bytes; macKey: Bytes };
  ivOf(nonce: Bytes): Bytes;
  /** What HMAC reads before the ciphertext, and after it. */
  frame(nonce: Bytes, aad: Bytes, ciphertextBytes: number, tagBytes: number): [Bytes[], Bytes[]];
}

/** Each as 64 bits, big-endian. No length here reaches 2³². */
function lengthFields(...lengths: number[]): Bytes {
  const fields = new Uint8Array(8 * lengths.length);
  for (let at = 0; at < fields.length; at++) {
    if (at % 8 >= 4) fields[at] = lengths[at >> 3]! >>> (8 * (7 - (at % 8)));
  }
  return fields;
}

function cbcWith(hash: Hash): Construction {
  return {
    mode: 'cbc',
    hash,
    split: (key) => ({ macKey: key.slice(0, key.length / 2), aesKey: key.slice(key.length / 2) }),
    ivOf: (nonce) => nonce,
    frame: (nonce, aad) => [[aad, nonce], [lengthFields(8 * aad.length)]],
  };
}

export const CONSTRUCTIONS: Record<string, Construction> = {
  'aes-cbc-hmac-sha256': cbcWith('SHA-256'),
  'aes-cbc-hmac-sha384': cbcWith('SHA-384'),
  'aes-cbc-hmac-sha512': cbcWith('SHA-512'),
  'aes-ctr-hmac-sha256': {
    mode: 'ctr',
    hash: 'SHA-256',
    split: (key) => ({ aesKey: key.slice(0, 16), macKey: key.slice(16) }),
    ivOf(nonce) {
      const counter = new Uint8Array(16);
      counter.set(nonce);
      return counter;
    },
    frame: (nonce, aad, ciphertextBytes, tagBytes) => [
      [lengthFields(aad.length, ciphertextBytes, tagBytes), nonce, aad],
      [],
    ],
  },
};

/** Reads every byte of the tag, so that time does not say where a forgery went wrong. */
export function startsWithTag(mac: Uint8Array, tag: Bytes): boolean {
  let difference = 0;
  for (let at = 0; at < tag.length; at++) difference |= mac[at]! ^ tag[at]!;
  return difference === 0;
}

/** A library's AES and HMAC. `Text` is its own form of bytes, so a ciphertext is converted only once. */
export interface Parts<Text> {
  toText(bytes: Bytes): Text;
  writeInto(output: Bytes, text: Text): void;
  /** It may write into `output`, and return that. */
  encrypt(iv: Bytes, plaintext: Bytes, output: Bytes): Text;
  decrypt(iv: Bytes, ciphertext: Text, output: Bytes): Bytes | null;
  mac(texts: Text[]): Uint8Array;
}

/** For a library whose own form is a `Uint8Array`. */
export const AS_BYTES: Pick<Parts<Uint8Array>, 'toText' | 'writeInto'> = {
  toText: (bytes) => bytes,
  writeInto(output, text) {
    if (text !== output) output.set(text);
  },
};

export type PartsMaker<Text> = (how: Construction, aesKey: Bytes, macKey: Bytes) => Parts<Text>;

function join<Text>(
  how: Construction,
  makeParts: PartsMaker<Text>,
  firstKey: Bytes,
  tagBytes: number,
): Required<Pick<KeyedCipher, 'encrypt' | 'decrypt' | 'rekey'>> {
  let parts: Parts<Text>;
  function rekey(key: Bytes): void {
    const { aesKey, macKey } = how.split(key);
    parts = makeParts(how, aesKey, macKey);
  }
  function macOf(nonce: Bytes, aad: Bytes, ciphertext: Text, bytes: number): Uint8Array {
    const [before, after] = how.frame(nonce, aad, bytes, tagBytes);
    return parts.mac([...before.map(parts.toText), ciphertext, ...after.map(parts.toText)]);
  }
  rekey(firstKey);
  return {
    rekey,
    encrypt(nonce, aad, plaintext, output) {
      const body = output.subarray(0, -tagBytes);
      const ciphertext = parts.encrypt(how.ivOf(nonce), plaintext, body);
      parts.writeInto(body, ciphertext);
      output.set(macOf(nonce, aad, ciphertext, body.length).subarray(0, tagBytes), body.length);
      return output;
    },
    decrypt(nonce, aad, sealed, output) {
      if (sealed.length < tagBytes) return null;
      const ciphertext = parts.toText(sealed.subarray(0, -tagBytes));
      const mac = macOf(nonce, aad, ciphertext, sealed.length - tagBytes);
      if (!startsWithTag(mac, sealed.subarray(-tagBytes))) return null;
      return parts.decrypt(how.ivOf(nonce), ciphertext, output);
    },
  };
}

/** `hasKeySetup` says whether making the parts does the library's key setup. */
export function encryptThenMac<Text>(
  makeParts: PartsMaker<Text>,
  { hasKeySetup }: { hasKeySetup: boolean },
): Adapter {
  const adapter: Adapter = {};
  for (const [id, how] of Object.entries(CONSTRUCTIONS)) {
    adapter[id] = (key, { tagBytes }) => {
      const { rekey, ...calls } = join(how, makeParts, key, tagBytes);
      return hasKeySetup ? { ...calls, rekey } : calls;
    };
  }
  return adapter;
}
