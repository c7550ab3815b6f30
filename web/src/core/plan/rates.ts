/** Reads numbers and data rates as people type them: `10 000`, `2,5`, `400 kbit/s`, `100 MBps`. */
import { InputError } from '../input-error.ts';

const PLAIN = /^(\d*)(?:[.,](\d+))?$/;
/** Groups of three digits, and perhaps decimals after another mark than the one between the groups. */
const GROUPED = /^([1-9]\d{0,2}([\s'’_.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** One mark before three digits, which is thousands in some countries and decimals in others. */
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;

function readNumber(digits: string): number {
  // Nobody pads a decimal comma with zeros, so "10,000" is ten thousand, as this site prints it.
  if (EITHER.test(digits) && !/,\d\d0$/.test(digits)) {
    const shortest = String(Number(digits.replace(',', '.')));
    const decimal = EITHER.test(shortest) ? `${shortest}0` : shortest;
    throw new InputError(
      `"${digits}" is ambiguous. Write ${digits.replace(/\D/, '')} for thousands, or ${decimal} for a decimal.`,
    );
  }
  const grouped = GROUPED.exec(digits);
  if (grouped) return Number(`${grouped[1]!.replace(/\D/g, '')}.${grouped[3] ?? 0}`);
  return digits && PLAIN.test(digits) ? Number(digits.replace(',', '.')) : NaN;
}

/** The number that starts the text, which is NaN where there is none, and what follows it. */
export function splitQuantity(text: string): { amount: number; unit: string } {
  const [, digits = '', unit = ''] = /^([\d.,'’_\s]*)(.*)$/s.exec(text.trim())!;
  return { amount: readNumber(digits.trim()), unit };
}

/** The seconds in a unit of time; NaN for any other word. */
export function secondsIn(unit: string): number {
  if (/^(s|secs?|seconds?)$/i.test(unit)) return 1;
  if (/^(m|mins?|minutes?)$/i.test(unit)) return 60;
  return /^(h|hrs?|hours?)$/i.test(unit) ? 3600 : NaN;
}

/** Splits a unit such as "MB/s", "kbps" or "messages a minute". With no time in it, a second is meant. */
export function splitRateUnit(unit: string): { counted: string; seconds: number } {
  const match = /^(.*?)\s*(?:(?:\/\s*|\b(?:per|an?)\s+)(\w+)|ps)$/i.exec(unit);
  return { counted: match?.[1] ?? unit, seconds: match?.[2] ? secondsIn(match[2]) : 1 };
}

/** These show no care over letter case, so their B could be either. "mbps" and "kb/s" are usual for bits. */
const BITS_OR_BYTES = /^([KMGT]?B ?(PS|\/ ?S)|[mgt]b( ?\/ ?s)?)$/;

/** The bits a second in one of this unit; NaN if it is not one of data. B is a byte, and b a bit. */
export function bitsPerSecondIn(unit: string): number {
  const { counted, seconds } = splitRateUnit(unit);
  const match = /^(?:(k|m|g|t|kilo|mega|giga|tera)(i?) ?)?(b|bits?|bytes?)$/i.exec(counted);
  if (!match) return NaN;
  const [, prefix = '', binary, name = ''] = match;
  if (BITS_OR_BYTES.test(unit)) {
    const scale = prefix.toUpperCase().replace('K', 'k');
    throw new InputError(
      `"${unit}" is ambiguous. Write ${scale}bit/s for bits, or ${scale}B/s for bytes.`,
    );
  }
  const power = prefix ? 'kmgt'.indexOf(prefix[0]!.toLowerCase()) + 1 : 0;
  const bits = name === 'B' || /^byte/i.test(name) ? 8 : 1;
  return (bits * (binary ? 1024 : 1000) ** power) / seconds;
}

/** A network's speed, or NaN. A bare number is in Mbit/s, and a bare prefix, as in "10G", is of bits. */
export function readBitsPerSecond(text: string): number {
  const { amount, unit } = splitQuantity(text);
  return amount * bitsPerSecondIn((unit || 'M').replace(/^[kmgt](?=\/|$)/i, '$&bit'));
}
