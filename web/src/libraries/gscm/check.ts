/** The check before timing, for a relay scheme. */

import { hex } from '@scure/base';
import type { RowId } from '#core/catalog/catalog.ts';
import type { Bytes } from '#core/catalog/engine.ts';
import { expectBytes } from '#core/check/expect-bytes.ts';
import { standardBytes } from '#core/operations/inputs.ts';
import { loadEngine } from '../load.ts';
import { NO_CRYPTO } from './catalog.ts';
import { schemeNumber, type RelayModule } from './module.ts';

/**
 * The paper has no vectors. These come from a separate model of its text, which matches AES-GCM
 * when nothing is replaced. The key, the message and K1 ‖ K2 count up from 0, 0 and 0x40.
 */
const KNOWN_NONCE = hex.decode('cafebabe0000000000000001');
const KNOWN_SEALED: Record<number, string> = {
  128:
    '708cabeb62e9c7c6cb3fca67df9db8fbf6c79545e59dfc98d2d4e9a0d79c12d0d5a1908f251a75dc' +
    '7e64a2a3e8c8231405ab61b8c620543a',
  256:
    '2533dabf43f02c4e0ba746f8c75fc41d1757363b564f45aeb8439d355bbbb013cf5a8284b5ca0280' +
    '64d50b6aceacd0f8e4135bec1669f4d1',
};
const NOTHING = new Uint8Array();
const TAG_BYTES = 16;
const CLIENTS = 3;

function countingFrom(first: number, length: number): Bytes {
  return Uint8Array.from({ length }, (_, at) => first + at);
}

function checkKnownAnswer({ bindings }: RelayModule, row: RowId): string {
  const key = countingFrom(0, row.keyBits / 8);
  const [replacements, text] = [countingFrom(0x40, 32), countingFrom(0, 40)];
  const sealed = bindings.sealWith(schemeNumber(row), key, replacements, KNOWN_NONCE, text);
  expectBytes(sealed, hex.decode(KNOWN_SEALED[row.keyBits]!) as Bytes, 'the known answer');
  return 'known answer (a separate model of the paper)';
}

async function checkAgainstGcm(module: RelayModule, row: RowId, sizes: number[]): Promise<string> {
  const [key, nonce] = [standardBytes(row.keyBits / 8).reverse(), standardBytes(12)];
  const request = { implementation: 'rustcrypto', cipher: 'aes-gcm', key };
  const engine = await loadEngine(request.implementation);
  const gcm = await engine.create({ ...request, nonceBytes: nonce.length, tagBytes: TAG_BYTES });
  for (const size of sizes) {
    const text = standardBytes(size);
    expectBytes(
      module.bindings.sealWith(schemeNumber(row), key, NOTHING, nonce, text),
      await gcm.encrypt(nonce, NOTHING, text, new Uint8Array(size + TAG_BYTES)),
      `beside RustCrypto, encrypting ${size} bytes`,
    );
  }
  return 'agrees with RustCrypto’s AES-GCM';
}

function checkDelivery(module: RelayModule, row: RowId, size: number): void {
  const relay = module.connect(row, CLIENTS, size);
  try {
    const text = standardBytes(size);
    const packet = relay.send(1, text)!;
    expectBytes(relay.deliver(1, 2, packet) ?? null, text, `relaying ${size} bytes`);
    if (!relay.run(CLIENTS)) throw new Error('a queued packet was rejected');
    if (row.cipher === NO_CRYPTO) return;
    const changed = packet.with(-1, packet.at(-1)! ^ 1);
    if (relay.deliver(1, 2, changed)) throw new Error('a packet with a changed tag was accepted');
    if (relay.deliver(0, 2, packet)) throw new Error('a packet under another name was accepted');
  } finally {
    relay.free();
  }
}

/** Throws at the first fault, and otherwise says what it showed. */
export async function checkRelayRow(
  module: RelayModule,
  row: RowId,
  sizes: number[],
): Promise<string> {
  for (const size of sizes) checkDelivery(module, row, size);
  if (row.cipher === NO_CRYPTO) return 'delivers packets unchanged';
  const agreement = await checkAgainstGcm(module, row, sizes);
  const findings =
    row.cipher === 'gscm'
      ? [checkKnownAnswer(module, row), `${agreement} when no round key is replaced`]
      : [agreement];
  return [...findings, 'round trip between clients', 'rejects a changed tag or sender'].join('; ');
}
