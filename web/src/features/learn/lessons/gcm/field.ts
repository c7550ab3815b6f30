/** GF(2¹²⁸) as GCM writes it (NIST SP 800-38D): a block's first bit is the constant term. */
import { bytesToNumberBE, numberToBytesBE } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { BLOCK_BYTES, zeroFilled } from '../../bytes.ts';

export const ONE = 1n << 127n;
/** x¹²⁸ = x⁷ + x² + x + 1. */
const REDUCTION = 0xe1n << 120n;

/** A short block is filled with zeros. */
export function elementOf(block: Bytes): bigint {
  return bytesToNumberBE(zeroFilled(block));
}

export function blockOf(element: bigint): Bytes {
  return numberToBytesBE(element, BLOCK_BYTES);
}

export function multiply(a: bigint, b: bigint): bigint {
  let product = 0n;
  for (const bit of a.toString(2).padStart(128, '0')) {
    if (bit === '1') product ^= b;
    b = b & 1n ? (b >> 1n) ^ REDUCTION : b >> 1n;
  }
  return product;
}

/** a to the power 2¹²⁸ − 2. */
export function inverse(a: bigint): bigint {
  let result = ONE;
  for (let step = 1; step < 128; step++) {
    a = multiply(a, a);
    result = multiply(result, a);
  }
  return result;
}
