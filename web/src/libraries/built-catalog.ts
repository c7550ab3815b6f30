/** The ciphers' facts and the Rust rows, as the build wrote them. */

import type { Catalog, CipherFacts } from '#core/catalog/catalog.ts';
import { UnsupportedError } from '#core/catalog/engine.ts';
import built from '#generated/catalog.json' with { type: 'json' };

export const BUILT_CATALOG = built as Catalog;

export function cipherFacts(id: string): CipherFacts {
  const facts = BUILT_CATALOG.ciphers.find((cipher) => cipher.id === id);
  if (!facts) throw new UnsupportedError(`There is no cipher "${id}".`);
  return facts;
}
