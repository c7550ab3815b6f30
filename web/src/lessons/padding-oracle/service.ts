/** A toy service that lives in the page. It holds a secret, and says only yes or no. */
import { concatBytes, randomBytes } from '@noble/ciphers/utils.js';
import type { Bytes } from '../../core/catalog/engine.ts';
import { BLOCK_BYTES, NO_BYTES, xor } from '../bytes.ts';
import type { BlockCipher, Ciphers, Sealer } from '../ciphers.ts';

export class ToyService {
  /** What an eavesdropper has: the IV, then the CBC ciphertext. */
  readonly intercepted: Bytes;
  /** Sent beside it by a service that authenticates. */
  readonly tag: Bytes;
  readonly #cbc: Sealer;
  readonly #aes: BlockCipher;
  readonly #mac: Sealer | null;
  readonly #nonce = randomBytes(12);

  constructor(ciphers: Ciphers, secret: Bytes, authenticates: boolean) {
    const key = randomBytes(16);
    const iv = randomBytes(BLOCK_BYTES);
    this.#cbc = ciphers.keyed('aes-cbc', key);
    this.#aes = ciphers.aes(key);
    // GMAC, which is GCM with nothing to encrypt, under a key of its own.
    this.#mac = authenticates ? ciphers.keyed('aes-gcm', randomBytes(16)) : null;
    this.intercepted = concatBytes(iv, this.#cbc.seal(iv, secret));
    this.tag = this.#mac?.seal(this.#nonce, NO_BYTES, this.intercepted) ?? NO_BYTES;
  }

  accepts(packet: Bytes, tag: Bytes): boolean {
    if (this.#mac && !this.#mac.open(this.#nonce, tag, packet)) return false;
    return this.#cbc.open(packet.slice(0, BLOCK_BYTES), packet.slice(BLOCK_BYTES)) !== null;
  }

  /** For the student's eyes only: what a block decrypts to behind a given one. */
  peek(before: Bytes, block: Bytes): Bytes {
    return xor(this.#aes.decrypt(block), before);
  }
}
