/** What `crypto.subtle` resolves or rejects with, as the engine interface wants it. */
import type { Bytes } from '#core/catalog/engine.ts';

export function toBytes(buffer: ArrayBuffer): Bytes {
  return new Uint8Array(buffer);
}

/** A bad tag or bad padding is an `OperationError`. */
export function nullIfRejected(error: unknown): null {
  if (error instanceof Error && error.name === 'OperationError') return null;
  throw error;
}
