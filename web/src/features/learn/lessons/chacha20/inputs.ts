import type { Bytes } from '#core/catalog/engine.ts';
import { KEY_BYTES, NONCE_BYTES } from './trace.ts';
import { typedBlock, type Typed } from '../../typed-bytes.ts';
import { kept, typed } from '../../work.svelte.ts';

/** The key and the nonce, which two steps share. */
export function chachaInputs(): {
  work: { key: Typed; nonce: Typed };
  readonly key: Bytes;
  readonly nonce: Bytes;
} {
  const work = kept('chacha20', {
    key: typed('this key is thirty-two bytes now'),
    nonce: typed('twelve bytes'),
  });
  return {
    work,
    get key() {
      return typedBlock(work.key, KEY_BYTES);
    },
    get nonce() {
      return typedBlock(work.nonce, NONCE_BYTES);
    },
  };
}
