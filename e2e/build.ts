/** Brings both builds up to date before any journey, however the journeys were started. */
import { ensureBuilt, ensureSimulated } from '../scripts/setup/build.js';

export default async function build() {
  await ensureBuilt();
  await ensureSimulated();
}
