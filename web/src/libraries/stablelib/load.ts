import type { CipherRequest } from '#core/catalog/engine.ts';
import { engineOf, hasUsualLengths, type Loader } from '../library.ts';

/** SIV takes a nonce of any length, or none. */
function accepts(request: CipherRequest): boolean {
  return hasUsualLengths(request.cipher === 'aes-siv' ? { ...request, nonceBytes: 16 } : request);
}

export default {
  async load() {
    const { CIPHERS, hkdf } = await import('./adapter.ts');
    return { ...engineOf(CIPHERS, accepts), hkdf };
  },
} satisfies Loader;
