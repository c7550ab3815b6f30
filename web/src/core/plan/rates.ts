/** Reads data rates as people type them: `400 kbit/s`, `100 MBps`. */
import { InputError } from '#core/input-error.ts';
import { secondsIn, splitQuantity } from './quantities.ts';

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
