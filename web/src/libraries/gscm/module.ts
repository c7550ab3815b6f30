/** The relay's WebAssembly module. */

import { sameRow, type RowId } from '#core/catalog/catalog.ts';
import { UnsupportedError } from '#core/catalog/engine.ts';
import { formatBytes } from '#core/format/text.ts';
import type * as Bindings from '#generated/gscm-simd.js';
import { RELAY_CATALOG } from './catalog.ts';
import { startModule, bestVariant, requireWebAssembly, type Variant } from '../wasm-module.ts';

/** The largest block that 32-bit Rust can allocate. */
const MAX_BLOCK_BYTES = 2 ** 31 - 1;
/** For the packets, and a cluster’s tables. */
const QUEUE_ROOM_BYTES = 5 * 2 ** 20;

export class RelayModule {
  constructor(
    readonly bindings: typeof Bindings,
    readonly memory: WebAssembly.Memory,
  ) {}

  /** Builds every client's state under fresh random keys. The caller must `free` it. */
  connect(row: RowId, clients: number, packetBytes: number): Bindings.Relay {
    if (clients < 1) throw new UnsupportedError('A relay needs at least one client.');
    const scheme = schemeNumber(row);
    const stateBytes = clients * RELAY_CATALOG.rows[scheme]!.bytesPerClient;
    const roomBytes = stateBytes + QUEUE_ROOM_BYTES;
    const seed = crypto.getRandomValues(new Uint8Array(32));
    const relay =
      roomBytes <= MAX_BLOCK_BYTES &&
      this.bindings.makeRoom(roomBytes) &&
      this.bindings.Relay.create(scheme, clients, packetBytes, seed);
    if (!relay)
      throw new RangeError(`WebAssembly’s allocation failed at ${formatBytes(stateBytes)}.`);
    if (relay.clientBytes() === stateBytes) return relay;
    relay.free();
    throw new Error('Its clients do not take the memory that the catalog lists.');
  }
}

/** -1 for a row that is not the relay's. */
export function schemeNumber(row: RowId): number {
  return RELAY_CATALOG.rows.findIndex((scheme) => sameRow(scheme, row));
}

const loaded = new Map<Variant, RelayModule>();

export async function loadRelay(variant = bestVariant()): Promise<RelayModule> {
  requireWebAssembly();
  if (!loaded.has(variant)) {
    const { bindings, memory } = await startModule<typeof Bindings>('gscm', variant);
    loaded.set(variant, new RelayModule(bindings, memory));
  }
  return loaded.get(variant)!;
}
