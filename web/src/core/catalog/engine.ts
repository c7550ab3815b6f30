/** The interface that every library is called through, a user's own engine included. */

export type Bytes = Uint8Array<ArrayBuffer>;
export type Awaitable<T> = T | Promise<T>;

export interface CipherRequest {
  implementation: string;
  cipher: string;
  key: Bytes;
  nonceBytes: number;
  tagBytes: number;
  /**
   * For SIV's test vectors: the whole list of associated-data strings, in place of each call's one.
   * An engine that has no such lists refuses the request.
   */
  aadList?: Bytes[];
}

/**
 * A cipher with its key set up. Results are in JavaScript memory, never a view of WebAssembly's.
 * `output` has exactly the result's length: a library that can write into it does and returns it,
 * and one that cannot returns a new array, which the caller may free. Inputs are left unchanged.
 */
export interface KeyedCipher {
  /** Returns the sealed message: ciphertext (padded, where the mode pads) and tag. */
  encrypt(nonce: Bytes, aad: Bytes, plaintext: Bytes, output: Bytes): Awaitable<Bytes>;
  /** Returns the plaintext, or null for a bad tag or bad padding. */
  decrypt(nonce: Bytes, aad: Bytes, sealed: Bytes, output: Bytes): Awaitable<Bytes | null>;
  /**
   * Does the library's key setup again for a new key of the same length. Absent where the library
   * has no such step, because it sets the key up inside every call.
   */
  rekey?(key: Bytes): Awaitable<void>;
  /** Web Crypto's own step from a secret to a key that is ready, by HKDF-SHA-256. */
  rekeyByHkdf?(secret: CryptoKey, salt: Bytes): Promise<void>;
  /** Copies the inputs into WebAssembly once, and returns a loop that stays there. */
  kernel?(operation: KernelOperation, nonce: Bytes, aad: Bytes, input: Bytes): KernelLoop;
  /** A copy of what the loop's last repeat produced, for checking it. */
  kernelResult?(operation: KernelOperation, messageBytes: number): Bytes;
}

export type KernelOperation = 'encrypt' | 'decrypt';

/**
 * Repeats the operation and returns how many repeats succeeded. Encryption steps the nonce;
 * decryption opens the same real ciphertext each time. Valid until the engine's next other call.
 */
export type KernelLoop = (iterations: number) => number;

/** HKDF-SHA-256, with no info. */
export type Hkdf = (secret: Bytes, salt: Bytes, keyBytes: number) => Bytes;

/** An application's own module, with some of the exports of the code that Choose hands out. */
export interface AppModule {
  createCipher?(
    secret: Bytes,
    context?: Bytes,
  ): Promise<Record<'seal' | 'open', (input: Bytes, aad: Bytes) => Promise<Bytes>>>;
  encryptStream?(secret: Bytes, context: Bytes): ReadableWritablePair<Bytes, Bytes>;
  decryptStream?(secret: Bytes, context: Bytes): ReadableWritablePair<Bytes, Bytes>;
}

export interface Engine {
  /** Throws `UnsupportedError` for parameters that the library or this browser does not take. */
  create(request: CipherRequest): Awaitable<KeyedCipher>;
  /** Absent where the library has none. */
  hkdf?: Hkdf;
  /** Where the engine stands for an application's module, which has no cipher to create. */
  app?: AppModule;
}

/** A library that has not arrived by then is given up on. */
export const DOWNLOAD_SECONDS = 30;

export class UnsupportedError extends Error {
  override readonly name = 'UnsupportedError';
}

/** How to set up each cipher, by its id. The key is a copy, which the cipher may keep. */
export type Adapter = Record<string, (key: Bytes, request: CipherRequest) => KeyedCipher>;
