/** Five ways to multiply by H, and the parts of memory that each one reads. */
import { BLOCK_BYTES } from '../../bytes.ts';

export interface Strategy {
  implementation: string;
  name: string;
  /** Bits of the input that pick one entry; 0 where there is no table. */
  indexBits: 0 | 4 | 8;
  tables: number;
  method: string;
}

export const STRATEGIES: Strategy[] = [
  {
    implementation: 'ghash-0',
    name: 'No table',
    indexBits: 0,
    tables: 0,
    method:
      'Works the product out from H each time, with 128 shifts and masked XORs. No address depends on a secret.',
  },
  {
    implementation: 'ghash-256',
    name: '256 B',
    indexBits: 4,
    tables: 1,
    method:
      'One table of H times every 4-bit value: 32 lookups, with a shift and a reduction between them.',
  },
  {
    implementation: 'ghash-4k',
    name: '4 KiB',
    indexBits: 8,
    tables: 1,
    method:
      'One table of H times every byte: 16 lookups, with a shift and a reduction between them.',
  },
  {
    implementation: 'ghash-8k',
    name: '8 KiB',
    indexBits: 4,
    tables: 32,
    method:
      'A table for each of the 32 places of 4 bits, already shifted: 32 lookups, XORed together.',
  },
  {
    implementation: 'ghash-64k',
    name: '64 KiB',
    indexBits: 8,
    tables: 16,
    method: 'A table for each of the 16 bytes, already shifted: 16 lookups, XORed together.',
  },
];

/** A cache line of 64 bytes holds four entries, so it hides the last two bits of an index. */
export const HIDDEN_INDEX_BITS = 2;

export function tableBytes({ indexBits, tables }: Strategy): number {
  return tables * 2 ** indexBits * BLOCK_BYTES;
}

export function linesPerTable({ indexBits }: Strategy): number {
  return 2 ** (indexBits - HIDDEN_INDEX_BITS);
}

/** The cache line that each lookup reads within its table, from the input's first bits to its last. */
export function linesRead({ indexBits }: Strategy, input: bigint): number[] {
  return Array.from({ length: indexBits && 128 / indexBits }, (_, place) => {
    const index = BigInt.asUintN(indexBits, input >> BigInt(128 - indexBits * (place + 1)));
    return Number(index) >> HIDDEN_INDEX_BITS;
  });
}
