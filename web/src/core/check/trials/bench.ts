/**
 * What a trial is given. The measuring worker loads the trials late, and a chunk that it loads late
 * may import only types from it, so all else is passed in.
 */
import type { CipherFacts } from '#core/catalog/catalog.ts';
import type { Bytes } from '#core/catalog/engine.ts';
import type { Message, WatchedCipher } from '../watched-cipher.ts';

export interface Bench {
  cipher: CipherFacts;
  keyBytes: number;
  subject(key: Bytes): Promise<WatchedCipher>;
  /** An independent implementation or, where there is none, a new instance of the subject. */
  oracle(key: Bytes): Promise<WatchedCipher>;
  /** Seeded, so that a failure can be had again. */
  randomWord(): number;
}

/** It yields after each case, the likeliest to find a fault first, and throws at the first fault. */
export type Trial = (bench: Bench) => AsyncGenerator<void>;

export function randomBytes({ randomWord }: Bench, length: number): Bytes {
  const words = new Uint32Array(Math.ceil(length / 4));
  for (let at = 0; at < words.length; at++) words[at] = randomWord();
  return new Uint8Array(words.buffer.slice(0, length));
}

export function randomMessage(bench: Bench, textBytes: number, aadBytes: number): Message {
  const { nonceBytes, acceptsAad } = bench.cipher;
  return {
    nonce: randomBytes(bench, nonceBytes),
    aad: randomBytes(bench, acceptsAad ? aadBytes : 0),
    plaintext: randomBytes(bench, textBytes),
  };
}

export function describe({ plaintext, aad }: Message): string {
  const header = aad.length > 0 ? ` and ${aad.length} of associated data` : '';
  return `with ${plaintext.length} bytes of text${header}`;
}

/** The subject and the oracle under one key. */
export async function keyedPair(
  bench: Bench,
  key = randomBytes(bench, bench.keyBytes),
): Promise<[subject: WatchedCipher, oracle: WatchedCipher]> {
  return [await bench.subject(key), await bench.oracle(key)];
}
