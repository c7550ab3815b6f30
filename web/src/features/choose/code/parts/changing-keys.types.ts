import type { Cipher } from './messages.types.ts';

/** `secret` is 32 random bytes, never a password. Each `context` gives another key. */
export declare function createCipher(
  secret: ArrayBuffer | ArrayBufferView,
  context?: ArrayBuffer | ArrayBufferView,
): Promise<Cipher>;
