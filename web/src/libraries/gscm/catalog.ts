/** The GSCM study's schemes, as data. Importing this loads no WebAssembly. */

import type { Catalog, CipherFacts, ImplementationFacts } from '#core/catalog/catalog.ts';
import type { RelayRow } from '#core/operations/relay.ts';
import schemes from '#generated/relay-schemes.json' with { type: 'json' };
import { BUILT_CATALOG, cipherFacts } from '../built-catalog.ts';

export const NO_CRYPTO = 'no-crypto';

const GCM = cipherFacts('aes-gcm');
const FAMILY: CipherFacts = {
  ...GCM,
  group: 'Relay schemes',
  keys: GCM.keys.filter(({ bits }) => schemes.some(({ keyBits }) => keyBits === bits)),
  acceptsAad: false,
};
const GSCM: CipherFacts = {
  ...FAMILY,
  id: 'gscm',
  name: 'GSCM',
  standard: 'Abo El-Fotouh and Diepold',
  status: 'research',
  advice: 'Any member of a cluster can alter another’s messages.',
  nonceReuse: 'Reveals the hash key of the whole cluster.',
  nistApproved: false,
};
const BASELINE: CipherFacts = {
  ...GSCM,
  id: NO_CRYPTO,
  name: 'NoCrypto',
  status: 'unauthenticated',
  advice: 'A baseline that passes packets on untouched.',
  keys: [{ bits: 0, bytes: 0, vectorName: '' }],
};

/** Each table strategy is the catalog's own, under the same name. */
function rowOf({ family, ...sizes }: (typeof schemes)[number]): RelayRow {
  const ghash = BUILT_CATALOG.rows.find(
    ({ cipher, implementation, tableBytes }) =>
      cipher === 'ghash' && implementation.startsWith('ghash-') && tableBytes === sizes.tableBytes,
  )!;
  const row = { ...ghash, ...sizes, cipher: family, hasKeySetup: false };
  return family === NO_CRYPTO
    ? { ...row, implementation: 'copy', tableBytes: null, timingNote: 'has no secrets' }
    : { ...row, constantTime: 'no', timingNote: 'its AES looks up tables at secret indices' };
}

const rows = schemes.map(rowOf);
const strategies = BUILT_CATALOG.implementations
  .filter(({ id }) => rows.some(({ implementation }) => implementation === id))
  .map((facts): ImplementationFacts => ({ ...facts, library: 'gscm' }));

/** The rows are in the order that the module numbers its schemes. */
export const RELAY_CATALOG: Omit<Catalog, 'rows'> & { rows: RelayRow[] } = {
  ciphers: [
    GSCM,
    { ...FAMILY, id: 'gcm-pre', name: 'GCM-Pre' },
    { ...FAMILY, id: 'gcm-on', name: 'GCM-On' },
    BASELINE,
  ],
  implementations: [...strategies, { ...strategies[0]!, id: 'copy', name: 'Plain copy' }],
  rows,
};
