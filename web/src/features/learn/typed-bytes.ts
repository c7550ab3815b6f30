/** What a student types into a field of bytes: text, or hexadecimal as books and programs print it. */
import { hexToBytes } from '@noble/ciphers/utils.js';
import * as v from 'valibot';
import type { Bytes } from '#core/catalog/engine.ts';
import { textBytes, zeroFilled } from './bytes.ts';

export const typedSchema = v.object({
  text: v.string(),
  /** Set once the student has said how digits such as 4711 are meant. */
  isHex: v.optional(v.boolean()),
});
export type Typed = v.InferOutput<typeof typedSchema>;

export interface Reading {
  /** All that was typed, which may be more than fits. */
  bytes: Bytes;
  isHex: boolean;
  /** Whether it could be read either way. */
  isAmbiguous: boolean;
  /** A last digit with no partner is left out. */
  hasOddDigit: boolean;
}

const PREFIX = /(?:\b0x|\\x)([\da-f]+)/gi;
const SEPARATORS = /[\s,:|_{}[\]-]+/;
/** Sixteen digits are as likely to be a key of sixteen characters. */
const MOST_DIGITS_AS_TEXT = 16;

export function readTyped({ text, isHex: chosen }: Typed, maxBytes: number): Reading {
  const bare = text.replace(
    PREFIX,
    (_, digits: string) => ` ${digits.length % 2 ? '0' : ''}${digits}`,
  );
  const groups = bare.split(SEPARATORS).filter(Boolean);
  const digits = groups.join('');
  const isAmbiguous = /^[\da-f]+$/i.test(digits);
  const isGrouped =
    groups.length > 1 &&
    groups.slice(0, -1).every(({ length }) => length % 2 === 0 && length === groups[0]!.length);
  const looksHex =
    bare !== text || isGrouped || digits.length > Math.min(maxBytes, MOST_DIGITS_AS_TEXT);
  const isHex = isAmbiguous && (chosen ?? looksHex);
  const hasOddDigit = isHex && digits.length % 2 === 1;
  const bytes = isHex ? hexToBytes(hasOddDigit ? digits.slice(0, -1) : digits) : textBytes(text);
  return { bytes, isHex, isAmbiguous, hasOddDigit };
}

/** As many as fit. */
export function typedBytes(typed: Typed, maxBytes: number): Bytes {
  const { bytes, isHex } = readTyped(typed, maxBytes);
  return isHex ? bytes.slice(0, maxBytes) : textBytes(typed.text, maxBytes);
}

/** Exactly `length` bytes: cut, or followed by zeros. */
export function typedBlock(typed: Typed, length: number): Bytes {
  return zeroFilled(typedBytes(typed, length), length);
}

export function hex(text: string): Typed {
  return { text, isHex: true };
}
