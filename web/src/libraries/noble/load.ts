import type { CipherRequest } from '#core/catalog/engine.ts';
import { engineOf, hasUsualLengths, type Loader } from '../library.ts';

/** The request with what noble leaves free set to the usual, so that the rest can be judged. */
function withoutFreeLengths(request: CipherRequest): CipherRequest {
  if (request.cipher === 'aes-siv') return { ...request, nonceBytes: 16, aadList: undefined };
  if (request.cipher === 'aes-gcm' && request.nonceBytes >= 8)
    return { ...request, nonceBytes: 12 };
  return request;
}

export default {
  async load() {
    const { CIPHERS, hkdf } = await import('./adapter.ts');
    return {
      ...engineOf(CIPHERS, (request) => hasUsualLengths(withoutFreeLengths(request))),
      hkdf,
    };
  },
} satisfies Loader;
