/** One member of a cluster alters another's packet, against the server that the study times. */
import type { Bytes } from '#core/catalog/engine.ts';
import { InputError } from '#core/input-error.ts';
import type { RelayModule } from '#libraries/gscm/module.ts';
import { favoured, type Family } from './schemes.ts';

const [ALICE, MALLORY] = [0, 1];
const IV_BYTES = 8;
const TAG_BYTES = 16;
const MAX_MESSAGE_BYTES = 120;

export interface Attempt {
  ciphertext: Bytes;
  tag: Bytes;
  /** What the server decrypted and passed on; null if it refused the packet. */
  accepted: string | null;
}

export interface Forgery {
  honest: Attempt;
  /** With the ciphertext changed and Alice's tag kept. */
  altered: Attempt;
  repaired: Attempt;
}

/** Flipping bits cannot change a length, so the shorter message is padded with spaces. */
function sameLength(texts: [string, string]): [Bytes, Bytes] {
  const encoded = texts.map((text) => new TextEncoder().encode(text));
  const length = Math.max(...encoded.map((bytes) => bytes.length));
  if (length > MAX_MESSAGE_BYTES) {
    throw new InputError(`Keep each message within ${MAX_MESSAGE_BYTES} bytes.`);
  }
  const padded = encoded.map((bytes) => Uint8Array.from({ length }, (_, at) => bytes[at] ?? 0x20));
  if (padded[0]!.every((byte, at) => byte === padded[1]![at])) {
    throw new InputError('Make Mallory’s message differ from Alice’s.');
  }
  return padded as [Bytes, Bytes];
}

export function forge(module: RelayModule, family: Family, sent: string, wanted: string): Forgery {
  const [original, replacement] = sameLength([sent, wanted]);
  const relay = module.connect(favoured(family, 128), 2, 0);
  const attempt = (packet: Uint8Array): Attempt => {
    const text = relay.deliver(ALICE, ALICE, packet);
    return {
      ciphertext: packet.slice(IV_BYTES, -TAG_BYTES),
      tag: packet.slice(-TAG_BYTES),
      accepted: text ? new TextDecoder().decode(text).trimEnd() : null,
    };
  };
  try {
    const packet = relay.send(ALICE, original)!;
    const change = original.map((byte, at) => byte ^ replacement[at]!);
    const repaired = relay.forge(MALLORY, packet, change)!;
    const altered = repaired.slice();
    altered.set(packet.subarray(-TAG_BYTES), altered.length - TAG_BYTES);
    return { honest: attempt(packet), altered: attempt(altered), repaired: attempt(repaired) };
  } finally {
    relay.free();
  }
}
