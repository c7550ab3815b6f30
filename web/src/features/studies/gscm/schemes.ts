/** The schemes under the paper's names. */
import type { RelayRow } from '#core/operations/relay.ts';
import { NO_CRYPTO, RELAY_CATALOG } from '#libraries/gscm/catalog.ts';

export const FAMILIES = ['gscm', 'gcm-pre', 'gcm-on'] as const;
export type Family = (typeof FAMILIES)[number];

export const KEY_BITS = [128, 256];
export const PACKET_BYTES = [40, 1500];

export const SCHEMES = RELAY_CATALOG.rows.filter(({ cipher }) => cipher !== NO_CRYPTO);
export const BASELINE = RELAY_CATALOG.rows.find(({ cipher }) => cipher === NO_CRYPTO)!;

/** The table that the paper found fastest in each family. */
const FAVOURED_TABLE_BYTES: Record<Family, number> = {
  gscm: 65_536,
  'gcm-pre': 4096,
  'gcm-on': 4096,
};

export function familyName(family: string): string {
  return RELAY_CATALOG.ciphers.find(({ id }) => id === family)!.name;
}

/** "GCM-Pre(4k)". */
export function schemeName({ cipher, tableBytes }: RelayRow): string {
  if (tableBytes === null) return familyName(cipher);
  return `${familyName(cipher)}(${tableBytes < 1024 ? tableBytes : `${tableBytes / 1024}k`})`;
}

export function keyedName(scheme: RelayRow): string {
  return `${schemeName(scheme)}, ${scheme.keyBits}-bit`;
}

/** The smallest table first, within each family. */
export function schemesOf(keyBits: number, ...families: Family[]): RelayRow[] {
  return families.flatMap((family) =>
    SCHEMES.filter((scheme) => scheme.cipher === family && scheme.keyBits === keyBits),
  );
}

export function schemeOf(family: Family, tableBytes: number, keyBits: number): RelayRow {
  return schemesOf(keyBits, family).find((scheme) => scheme.tableBytes === tableBytes)!;
}

export function favoured(family: Family, keyBits: number): RelayRow {
  return schemeOf(family, FAVOURED_TABLE_BYTES[family], keyBits);
}

export function rivalsOf(keyBits: number): RelayRow[] {
  return schemesOf(keyBits, 'gcm-pre', 'gcm-on');
}
