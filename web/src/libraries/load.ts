/** Fetches a library when it is first asked for, and finds what this browser can run. */

import pTimeout from 'p-timeout';
import { withServerLibraries, type Catalog, type RowId } from '#core/catalog/catalog.ts';
import { DOWNLOAD_SECONDS, UnsupportedError, type Engine } from '#core/catalog/engine.ts';
import { messageOf } from '#core/input-error.ts';
import { CATALOG, currentCatalog, userEngines } from './catalog.ts';
import { isServerRuntime, type Implementation, type Loader } from './library.ts';
import { RELAY_CATALOG } from './gscm/catalog.ts';
import { bestVariant, missingWebAssembly, requireWebAssembly } from './wasm-module.ts';
import type { Variant } from './wasm-module.ts';

const LOADERS = import.meta.glob<Loader>('./*/load.ts', { import: 'default', eager: true });
/** A download that has run out of time may still arrive, and is then used. */
const loaded = new Map<string, { arriving: Promise<Engine>; inTime: Promise<Engine> }>();

async function load(facts: Implementation, variant: Variant): Promise<Engine> {
  if (facts.needsWebAssembly) requireWebAssembly();
  return LOADERS[`./${facts.library}/load.ts`]!.load(facts.library, variant);
}

/** `variant` matters only to the modules built from Rust; tests set it to reach each. */
export async function loadEngine(implementation: string, variant = bestVariant()): Promise<Engine> {
  const userEngine = userEngines.get(implementation);
  if (userEngine) return userEngine.engine;
  const facts = CATALOG.implementations.find(({ id }) => id === implementation);
  if (!facts) throw new UnsupportedError(`There is no implementation "${implementation}".`);

  const name = `${facts.library}-${variant}`;
  if (!loaded.has(name)) {
    const arriving = load(facts, variant);
    const message = `its download had not finished after ${DOWNLOAD_SECONDS} s.`;
    const inTime = pTimeout(arriving, { milliseconds: DOWNLOAD_SECONDS * 1000, message });
    loaded.set(name, { arriving, inTime });
    // A failed download may work next time.
    arriving.catch(() => loaded.delete(name));
  }
  const { arriving, inTime } = loaded.get(name)!;
  return Promise.race([arriving, inTime]).catch((error: unknown) => {
    if (error instanceof UnsupportedError) throw error;
    throw new Error(`Could not be loaded: ${messageOf(error)}`);
  });
}

/** Null where it loads, and where the catalog has no library for it to load. */
export function whyNotLoaded(implementation: string): Promise<string | null> {
  return loadEngine(implementation).then(
    () => null,
    (error: unknown) => (error instanceof UnsupportedError ? null : messageOf(error)),
  );
}

/** Why this browser cannot run the row, or null if it can. */
export async function missingFor(row: RowId): Promise<string | null> {
  const facts = CATALOG.implementations.find(({ id }) => id === row.implementation);
  if (facts?.needsWebAssembly) return missingWebAssembly();
  return (facts && LOADERS[`./${facts.library}/load.ts`]!.missingFor?.(row)) ?? null;
}

/** The catalog as this browser can run it: each row that it cannot has the reason. */
export async function probeCatalog(): Promise<Catalog> {
  const catalog = isServerRuntime ? withServerLibraries(currentCatalog()) : currentCatalog();
  const implementations = catalog.implementations.map((facts) => ({
    ...facts,
    version: LOADERS[`./${facts.library}/load.ts`]?.version?.() ?? facts.version,
  }));
  const rows = catalog.rows.map(async (row) => ({
    ...row,
    unavailable: row.unavailable ?? (await missingFor(row)),
  }));
  const relayRows = RELAY_CATALOG.rows.map((row) => ({
    ...row,
    unavailable: missingWebAssembly(),
  }));
  return {
    ...catalog,
    implementations,
    rows: await Promise.all(rows),
    byOperation: { relay: { ...RELAY_CATALOG, rows: relayRows } },
  };
}
