/**
 * The roots of a polynomial over GF(2¹²⁸). Every element satisfies x^(2¹²⁸) = x, so a gcd with that
 * keeps one linear factor for each root; Berlekamp's trace algorithm then parts the factors.
 */
import { inverse, multiply, ONE } from '../gcm/field.ts';

/** Coefficients from the constant term up, with no zero at the top. */
export type Polynomial = bigint[];

const X: Polynomial = [0n, ONE];
const FIELD_BITS = 128;

export function add(a: Polynomial, b: Polynomial): Polynomial {
  const sum = (a.length > b.length ? a : b).map((_, at) => (a[at] ?? 0n) ^ (b[at] ?? 0n));
  return sum.slice(0, sum.findLastIndex((coefficient) => coefficient !== 0n) + 1);
}

function scaled(polynomial: Polynomial, factor: bigint): Polynomial {
  return polynomial.map((coefficient) => multiply(coefficient, factor));
}

function monic(polynomial: Polynomial): Polynomial {
  return scaled(polynomial, inverse(polynomial.at(-1)!));
}

function remainder(dividend: Polynomial, monicDivisor: Polynomial): Polynomial {
  while (dividend.length >= monicDivisor.length) {
    const shift = new Array<bigint>(dividend.length - monicDivisor.length).fill(0n);
    dividend = add(dividend, [...shift, ...scaled(monicDivisor, dividend.at(-1)!)]);
  }
  return dividend;
}

/** In characteristic 2 the cross terms cancel. */
function squared(polynomial: Polynomial): Polynomial {
  return polynomial.flatMap((coefficient) => [multiply(coefficient, coefficient), 0n]).slice(0, -1);
}

function gcd(monicA: Polynomial, b: Polynomial): Polynomial {
  if (b.length === 0) return monicA;
  const divisor = monic(b);
  return gcd(divisor, remainder(monicA, divisor));
}

/** `powers[i]` is x^(2^i) modulo a multiple of `product`, whose factors are linear and distinct. */
function* split(product: Polynomial, powers: Polynomial[], bit = 0): Generator<void, bigint[]> {
  if (product.length <= 2) return product.slice(0, -1);
  // The trace of a·x is 0 or 1 at every root, and two roots disagree for some `a` in the basis.
  let factor = 1n << BigInt(bit);
  let trace: Polynomial = [];
  for (const power of powers) {
    trace = add(trace, scaled(power, factor));
    factor = multiply(factor, factor);
    yield;
  }
  const zeros = yield* split(gcd(product, trace), powers, bit + 1);
  const ones = yield* split(gcd(product, add(trace, [ONE])), powers, bit + 1);
  return [...zeros, ...ones];
}

/** Each root once. It yields often, so that a page can run it in slices. Not for the zero polynomial. */
export function* findRoots(polynomial: Polynomial): Generator<void, bigint[]> {
  const modulus = monic(polynomial);
  const powers = [remainder(X, modulus)];
  while (powers.length <= FIELD_BITS) {
    powers.push(remainder(squared(powers.at(-1)!), modulus));
    yield;
  }
  return yield* split(gcd(modulus, add(powers.pop()!, X)), powers);
}
