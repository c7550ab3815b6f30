import type { Cipher } from './messages.types.ts';

/** `key` is 32 random bytes, never a password. */
export declare function createCipher(key: ArrayBuffer | ArrayBufferView): Promise<Cipher>;
