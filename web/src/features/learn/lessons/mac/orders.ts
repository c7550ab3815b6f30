/** The three ways to join CBC and a MAC, and what each shows an attacker. */
import { concatBytes, equalBytes } from '@noble/ciphers/utils.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { BLOCK_BYTES, NO_BYTES } from '../../bytes.ts';
import type { Sealer } from '../../ciphers.ts';

export const ORDERS = ['Encrypt and MAC', 'MAC, then encrypt', 'Encrypt, then MAC'] as const;
export type Order = (typeof ORDERS)[number];

type Answer = 'accepted' | 'bad padding' | 'bad tag';

export interface Keys {
  cbc: Sealer;
  macKey: Bytes;
}

export interface Packet {
  /** The IV, then the ciphertext. */
  body: Bytes;
  /** Empty where the tag is inside the ciphertext. */
  tag: Bytes;
}

const TAG_BYTES = 16;

function tagOf({ macKey }: Keys, bytes: Bytes): Bytes {
  return hmac(sha256, macKey, bytes).slice(0, TAG_BYTES);
}

export function send(order: Order, keys: Keys, iv: Bytes, message: Bytes): Packet {
  const hidesTag = order === 'MAC, then encrypt';
  const body = concatBytes(
    iv,
    keys.cbc.seal(iv, hidesTag ? concatBytes(message, tagOf(keys, message)) : message),
  );
  return {
    body,
    tag: hidesTag ? NO_BYTES : tagOf(keys, order === 'Encrypt and MAC' ? message : body),
  };
}

export function receive(order: Order, keys: Keys, { body, tag }: Packet): Answer {
  if (order === 'Encrypt, then MAC' && !equalBytes(tag, tagOf(keys, body))) return 'bad tag';
  const plaintext = keys.cbc.open(body.slice(0, BLOCK_BYTES), body.slice(BLOCK_BYTES));
  if (!plaintext) return 'bad padding';
  if (order === 'Encrypt, then MAC') return 'accepted';
  const [message, claimed] =
    order === 'Encrypt and MAC'
      ? [plaintext, tag]
      : [plaintext.slice(0, -TAG_BYTES), plaintext.slice(-TAG_BYTES)];
  return equalBytes(claimed, tagOf(keys, message)) ? 'accepted' : 'bad tag';
}

/** How the receiver answers each of the 255 changes to the byte that is XORed into the last of the padding. */
export function answersToChanges(
  order: Order,
  keys: Keys,
  { body, tag }: Packet,
): Record<Answer, number> {
  const counts = { accepted: 0, 'bad padding': 0, 'bad tag': 0 };
  const at = body.length - BLOCK_BYTES - 1;
  for (let change = 1; change < 256; change++) {
    counts[receive(order, keys, { body: body.with(at, body[at]! ^ change), tag })]++;
  }
  return counts;
}
