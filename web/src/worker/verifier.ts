/** The worker of `cipherbench verify`, whose checks would only slow the start of a measuring worker. */
import { expose } from 'comlink';
import { registerUserEngine, type EngineAddress } from '#libraries/user-engine.ts';
import { verify, type Verification } from '#libraries/verify.ts';

async function verifyWith(
  engines: EngineAddress[],
  ...rest: Parameters<typeof verify>
): Promise<Verification> {
  for (const address of engines) await registerUserEngine(address.url, address);
  return verify(...rest);
}
export type Verifier = typeof verifyWith;

expose(verifyWith);
