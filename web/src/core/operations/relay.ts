/** The GSCM study's server, which decrypts a packet from one client and encrypts it for another. */
import type { CatalogRow, RowId } from '#core/catalog/catalog.ts';
import type { Operation } from './operation.ts';

/** The scheme's family is its `cipher`, and its GHASH table its `implementation`. */
export interface RelayRow extends CatalogRow {
  bytesPerClient: number;
  sharedBytes: number;
}

interface Server {
  /** Has the clients queue new packets. */
  refill(): void;
  /** False if a packet was rejected. */
  run(packets: number): boolean;
  free(): void;
}

interface RelayContext {
  loadRelay(): Promise<{ connect(row: RowId, clients: number, packetBytes: number): Server }>;
}

/** The queue of packets and the module itself. */
export const RELAY_OVERHEAD_BYTES = 8 * 2 ** 20;
/** Longer than the usual batch, which costs little beside the time to build the clients' state. */
const SPAN_NS = 8e6;
/** Clients take longer to make a packet than the server takes to relay it. */
const ROUND_NS = 3 * SPAN_NS;
/** A cell's share of the warm-up, its queue of packets and one untimed batch. */
const SETUP_NS = 80e6;
const SETUP_NS_PER_CLIENT = 250;
const SETUP_NS_PER_BYTE = 0.6;

/** All the memory that a relay needs. */
export function relayBytes(row: RelayRow, clients: number): number {
  return RELAY_OVERHEAD_BYTES + row.sharedBytes + clients * row.bytesPerClient;
}

export function clientsWithin(row: RelayRow, budgetBytes: number): number {
  return Math.floor((budgetBytes - relayBytes(row, 0)) / row.bytesPerClient);
}

export const relay: Operation<RelayContext> = {
  label: 'Relaying',
  noun: 'relaying',
  describeSpan: () => 'decrypting a packet and encrypting it again, looping inside WebAssembly',
  fields: ['messageBytes', 'clients'],
  isUnlisted: true,
  hasOwnContenders: true,
  // What is timed is how the clients' state fits the caches, so no other cell's may be in them.
  isolation: {
    method: 'in-turn',
    project({ clients }, row) {
      const clientNs = SETUP_NS_PER_CLIENT + (row as RelayRow).bytesPerClient * SETUP_NS_PER_BYTE;
      return { setupSeconds: (SETUP_NS + clients * clientNs) / 1e9, roundSeconds: ROUND_NS / 1e9 };
    },
  },

  async createJob(cell, { loadRelay }) {
    const server = (await loadRelay()).connect(cell, cell.clients, cell.messageBytes);
    return {
      spanNs: SPAN_NS,
      ready: () => server.refill(),
      run(iterations) {
        if (!server.run(iterations)) throw new Error('It rejected a valid packet.');
      },
      release: () => server.free(),
    };
  },
};
