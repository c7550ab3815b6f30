/** HMAC-SHA-256 (RFC 2104) with its two hashes laid open, and a bank that checks a hash or a MAC. */
import { concatBytes, equalBytes } from '@noble/ciphers/utils.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { zeroFilled } from '../../bytes.ts';

/** SHA-256's block. HMAC hashes a longer key first, which the lesson leaves out. */
export const MAX_KEY_BYTES = 64;

export function traceHmac(
  key: Bytes,
  message: Bytes,
): Record<'innerKey' | 'inner' | 'outerKey' | 'tag', Bytes> {
  const masked = (pad: number): Bytes => zeroFilled(key, MAX_KEY_BYTES).map((byte) => byte ^ pad);
  const [innerKey, outerKey] = [masked(0x36), masked(0x5c)];
  const inner = sha256(concatBytes(innerKey, message));
  return { innerKey, inner, outerKey, tag: sha256(concatBytes(outerKey, inner)) };
}

export const GUARDS = ['SHA-256', 'HMAC'] as const;
export const ATTACKS = ['Keep the old one', 'Work out a new one'] as const;

export interface Forgery {
  /** What the attacker sends beside the changed order, and what the bank works out for that order. */
  sent: Bytes;
  expected: Bytes;
  isAccepted: boolean;
}

/** The attacker runs the bank's own function, but has to guess its key. */
export function forgeOrder(
  guard: (typeof GUARDS)[number],
  attack: (typeof ATTACKS)[number],
  {
    key,
    guessedKey,
    original,
    changed,
  }: Record<'key' | 'guessedKey' | 'original' | 'changed', Bytes>,
): Forgery {
  const check = (under: Bytes, order: Bytes): Bytes =>
    guard === 'HMAC' ? hmac(sha256, under, order) : sha256(order);
  const sent = attack === 'Keep the old one' ? check(key, original) : check(guessedKey, changed);
  const expected = check(key, changed);
  return { sent, expected, isAccepted: equalBytes(sent, expected) };
}
