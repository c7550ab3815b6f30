/** The worker of `cipherbench verify`, whose checks would only slow the start of a measuring worker. */
import { expose } from 'comlink';
import type { Catalog } from '#core/catalog/catalog.ts';
import { registerUserEngine, type EngineAddress } from '#libraries/user-engine.ts';
import { verify, type Verification } from '#libraries/verify.ts';

async function verifyWith(
  engines: EngineAddress[],
  catalog: Catalog,
  vectors?: unknown,
): Promise<Verification> {
  for (const address of engines) await registerUserEngine(address.url, address);
  return verify(catalog, vectors);
}
export type Verifier = typeof verifyWith;

expose(verifyWith);
