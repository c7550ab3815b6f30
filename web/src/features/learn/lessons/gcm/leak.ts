/**
 * A model of a neighbour who learns which cache line each lookup reads. GHASH's second
 * multiplication is of C₁·H ⊕ C₂, so every bit seen of that is a linear equation in the bits of H.
 */
import type { Bytes } from '#core/catalog/engine.ts';
import { blocksOf, NO_BYTES } from '../../bytes.ts';
import { blockOf, elementOf, multiply } from './field.ts';
import { HIDDEN_INDEX_BITS, linesRead, type Strategy } from './tables.ts';
import { traceGhash } from './trace.ts';

interface Sighting {
  /** Two blocks, public. */
  ciphertext: Bytes;
  lines: number[];
}

export function watch(strategy: Strategy, hashKey: Bytes, ciphertext: Bytes): Sighting {
  const [, , sum] = traceGhash(hashKey, NO_BYTES, ciphertext).columns[1]!.boxes;
  return { ciphertext, lines: linesRead(strategy, elementOf(sum!.bytes)) };
}

const BITS = Array.from({ length: 128 }, (_, bit) => BigInt(bit));

/**
 * An equation says what some bits of H XOR to. It is packed into one number: bit k + 1 is set if
 * bit k of H takes part, and bit 0 is the result.
 */
function equationsFrom({ indexBits }: Strategy, { ciphertext, lines }: Sighting): bigint[] {
  const [first, second] = blocksOf(ciphertext).map(elementOf) as [bigint, bigint];
  const products = BITS.map((bit) => multiply(first, 1n << bit));
  return lines.flatMap((line, place) =>
    BITS.slice(0, indexBits - HIDDEN_INDEX_BITS).map((lineBit) => {
      const bit = BigInt(128 - indexBits * (place + 1) + HIDDEN_INDEX_BITS) + lineBit;
      const total = ((BigInt(line) >> lineBit) ^ (second >> bit)) & 1n;
      return BITS.reduce(
        (row, k) => row | (((products[Number(k)]! >> bit) & 1n) << (k + 1n)),
        total,
      );
    }),
  );
}

/** By Gaussian elimination: how many bits of H the sightings fix, and H once that is all 128. */
export function deduce(
  strategy: Strategy,
  sightings: Sighting[],
): { bits: number; hashKey: Bytes | null } {
  const rows = sightings.flatMap((sighting) => equationsFrom(strategy, sighting));
  let bits = 0;
  for (const bit of BITS) {
    const takesPart = (row: bigint): boolean => ((row >> (bit + 1n)) & 1n) === 1n;
    const found = rows.findIndex((row, at) => at >= bits && takesPart(row));
    if (found < 0) continue;
    const pivot = rows[found]!;
    rows[found] = rows[bits]!;
    rows.forEach((row, at) => (rows[at] = takesPart(row) ? row ^ pivot : row));
    rows[bits++] = pivot;
  }
  if (bits < BITS.length) return { bits, hashKey: null };
  const hashKey = BITS.reduce((key, bit) => key | ((rows[Number(bit)]! & 1n) << bit), 0n);
  return { bits, hashKey: blockOf(hashKey) };
}
