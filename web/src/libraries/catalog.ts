/** Everything that can be timed. Importing this loads no library and no WebAssembly. */

import type { Catalog } from '#core/catalog/catalog.ts';
import type { Engine } from '#core/catalog/engine.ts';
import { distinct } from '#core/collections.ts';
import type { Hues } from '#core/document/palette.ts';
import { BUILT_CATALOG } from './built-catalog.ts';
import type { Library } from './library.ts';
import { RELAY_CATALOG } from './gscm/catalog.ts';

/** Every library's folder, in the order in which they are shown. See `docs/ciphers.md`. */
const LISTED = [
  'rustcrypto',
  'tuned',
  'webcrypto',
  'noble',
  'libsodium',
  'stablelib',
  'tweetnacl',
  'forge',
  'crypto-js',
  'asmcrypto',
  'node-crypto',
];

const FACTS = import.meta.glob<Library>('./*/facts.ts', { import: 'default', eager: true });
const LIBRARIES = LISTED.map((id) => FACTS[`./${id}/facts.ts`]!);

/** The modules that `registerUserEngine` has taken, by id. */
export const userEngines = new Map<string, Library & { url: string; engine: Engine }>();

function catalogOf(
  libraries: Library[],
): Omit<Catalog, 'implementations'> & Pick<Library, 'implementations'> {
  return {
    ciphers: distinct([
      ...BUILT_CATALOG.ciphers,
      ...libraries.flatMap(({ ciphers = [] }) => ciphers),
    ]),
    implementations: libraries.flatMap(({ implementations }) => implementations),
    rows: libraries.flatMap(({ rows }) => rows),
    byOperation: { relay: RELAY_CATALOG },
  };
}

export const CATALOG = catalogOf(LIBRARIES);

/** Whether an implementation comes with Cipherbench, as opposed to being a user's engine. */
export function isListed(implementation: string): boolean {
  return CATALOG.implementations.some(({ id }) => id === implementation);
}

/** The catalog with the user's engines in it, not yet probed. */
export function currentCatalog(): Catalog {
  return catalogOf([...LIBRARIES, ...userEngines.values()]);
}

/** Charts are handed these as they are drawn, so a Run stores no colours. */
export const IMPLEMENTATION_HUES: Hues = Object.fromEntries(
  CATALOG.implementations.map(({ id, hue }) => [id, hue]),
);
