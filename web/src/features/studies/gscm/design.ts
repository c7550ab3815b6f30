/** What each form times. A cell that would pass the memory budget never enters the plan. */
import { clientsWithin, type RelayRow } from '#core/operations/relay.ts';
import type { Grid } from '#core/plan/plan.ts';
import type { Form } from '../study.ts';
import { BASELINE, FAMILIES, favoured, PACKET_BYTES, SCHEMES, schemesOf } from './schemes.ts';

export const CLIENT_COUNTS = [1e3, 3e3, 10e3, 30e3, 100e3, 300e3, 1e6, 2e6];
export const GHASH_BYTES = 1500;

const GHASH_GRID: Partial<Grid> = {
  ciphers: ['ghash'],
  implementations: schemesOf(128, 'gscm').map(({ implementation }) => implementation),
  directions: ['encrypt', 'key-setup'],
  messageBytes: [GHASH_BYTES],
  scopes: ['kernel'],
};

type Sweep = [scheme: RelayRow, packetBytes: number[], clients: number[]];

function quickSweeps(budgetBytes: number): Sweep[] {
  const fitsOrFewest = (scheme: RelayRow): number =>
    clientsWithin(scheme, budgetBytes) >= 10e3 ? 10e3 : 1e3;
  return [
    ...schemesOf(128, ...FAMILIES).map((scheme): Sweep => [scheme, [40], [fitsOrFewest(scheme)]]),
    ...FAMILIES.flatMap((family): Sweep[] => [
      [favoured(family, 128), [40], [1e3, 30e3]],
      [favoured(family, 128), [1500], [10e3]],
    ]),
    [favoured('gscm', 128), [40], [100e3, 1e6]],
  ];
}

function relayGrid([scheme, messageBytes, clients]: Sweep): Partial<Grid> {
  return {
    ciphers: [scheme.cipher],
    keyBits: [scheme.keyBits],
    implementations: [scheme.implementation],
    directions: ['relay'],
    messageBytes,
    clients,
  };
}

export function gscmGrids(form: Form, budgetBytes: number): Partial<Grid>[] {
  const wanted =
    form === 'quick'
      ? quickSweeps(budgetBytes)
      : SCHEMES.map((scheme): Sweep => [scheme, PACKET_BYTES, CLIENT_COUNTS]);
  const fitting = wanted.flatMap(([scheme, packetBytes, counts]): Sweep[] => {
    const clients = counts.filter((count) => count <= clientsWithin(scheme, budgetBytes));
    return clients.length > 0 ? [[scheme, packetBytes, clients]] : [];
  });
  // NoCrypto keeps nothing for a client, so one count stands for all.
  const baseline: Sweep = [BASELINE, PACKET_BYTES, [CLIENT_COUNTS[0]!]];
  return [...[...fitting, baseline].map(relayGrid), GHASH_GRID];
}
