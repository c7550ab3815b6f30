/** Arithmetic on a few bits as polynomials. The lowest bit is the constant term. */
import { SUPERSCRIPTS } from '#core/format/text.ts';

export interface Field {
  bits: number;
  /** The fixed polynomial, with its top term. */
  modulus: number;
}

export const FIELDS = {
  4: { bits: 4, modulus: 0b1_0011 },
  /** That of AES. */
  8: { bits: 8, modulus: 0b1_0001_1011 },
} satisfies Record<number, Field>;

export const NIBBLES = Array.from({ length: 16 }, (_, value) => value);

export function multiply({ bits, modulus }: Field, a: number, b: number): number {
  let product = 0;
  for (; b > 0; b >>= 1, a = (a << 1) ^ (a >> (bits - 1) ? modulus : 0)) if (b & 1) product ^= a;
  return product;
}

export function binaryOf(value: number, bits = 4): string {
  return value.toString(2).padStart(bits, '0');
}

export function powerOfX(power: number): string {
  if (power < 2) return power === 0 ? '1' : 'x';
  return `x${[...String(power)].map((digit) => SUPERSCRIPTS[Number(digit)]).join('')}`;
}

/** From the highest down. */
function powersIn(value: number): number[] {
  return [...value.toString(2)].flatMap((bit, at, all) => (bit === '1' ? all.length - 1 - at : []));
}

export function polynomialOf(value: number): string {
  return powersIn(value).map(powerOfX).join(' + ') || '0';
}

interface WorkingLine {
  value: number;
  note: string;
  /** It is the XOR of the lines above it, back to the last such line. */
  isTotal: boolean;
}

/** Long multiplication, and then long division for the remainder, as on paper. It ends in the product. */
export function longMultiplication({ bits, modulus }: Field, a: number, b: number): WorkingLine[] {
  const lines = powersIn(b)
    .reverse()
    .map((power) => ({ value: a << power, note: `a × ${powerOfX(power)}`, isTotal: false }));
  let total = lines.reduce((sum, { value }) => sum ^ value, 0);
  const addTotal = (): number =>
    lines.push({ value: total, note: total >> bits ? 'too long' : 'a × b', isTotal: true });
  addTotal();
  while (total >> bits) {
    const shift = powersIn(total)[0]! - bits;
    lines.push({
      value: modulus << shift,
      note: `fixed polynomial × ${powerOfX(shift)}`,
      isTotal: false,
    });
    total ^= modulus << shift;
    addTotal();
  }
  return lines;
}

/** GHASH in miniature: add a block, multiply by the key, repeat. Gives the hash after each block. */
export function runningHash(hashKey: number, blocks: number[]): number[] {
  let hash = 0;
  return blocks.map((block) => (hash = multiply(FIELDS[4], hash ^ block, hashKey)));
}

export function collidingKeys(first: number[], second: number[]): number[] {
  return NIBBLES.filter(
    (key) => runningHash(key, first).at(-1) === runningHash(key, second).at(-1),
  );
}
