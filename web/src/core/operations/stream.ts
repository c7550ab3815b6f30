/** A file through two real streams: one encrypts it in chunks, and the other decrypts them again. */
import { factsOf } from '#core/catalog/catalog.ts';
import type { Awaitable, Bytes, KeyedCipher } from '#core/catalog/engine.ts';
import { countOf, formatBytes } from '#core/format/text.ts';
import { chunkNonce, inChunks } from './chunks.ts';
import type { Levels } from './factors.ts';
import { requestFor, standardBytes } from './inputs.ts';
import { decrypt } from './message.ts';
import type { JobContext, Observations, Operation } from './operation.ts';

const CHUNK_BYTES = { least: 1024, most: 16 * 2 ** 20 };
/** Web Crypto makes several copies of each chunk, and this keeps a renderer's own memory under 400 MiB. */
const IN_FLIGHT_BYTES = 32 * 2 ** 20;
/** Generated data arrives in pieces of this size, as from a network or a disk. */
export const PIECE_BYTES = 65_536;
const PROGRESS_EVERY_NS = 250e6;
const SLICE_BYTES = 2 ** 20;
const NO_AAD = new Uint8Array();

/** Gives the next piece of a file, or nothing at its end. */
type Reader = () => Awaitable<Uint8Array | undefined>;

function generated(fileBytes: number): Reader {
  const piece = standardBytes(PIECE_BYTES);
  let left = fileBytes + PIECE_BYTES;
  return () => ((left -= PIECE_BYTES) > 0 ? piece.subarray(0, left) : undefined);
}

/** In slices, because a file's own stream in Firefox can give many megabytes at once. */
function readerOf(file: Blob): Reader {
  let from = 0;
  return async () =>
    from < file.size
      ? new Uint8Array(await file.slice(from, (from += SLICE_BYTES)).arrayBuffer())
      : undefined;
}

/** The stream keeps each result, so each call needs a new output. One that the library ignored is reused. */
export function withOutputs(): (
  bytes: number,
  call: (output: Bytes) => Awaitable<Bytes | null>,
) => Promise<Bytes> {
  const unused: Bytes[] = [];
  return async (bytes, call) => {
    const kept = unused.pop();
    const output = kept?.length === bytes ? kept : new Uint8Array(bytes);
    const result = await call(output);
    if (!result) throw new Error('It rejected a valid chunk.');
    if (result.buffer !== output.buffer) unused.push(output);
    return result;
  };
}

interface Subject extends Levels {
  keyed: KeyedCipher;
  nonceBytes: number;
  tagBytes: number;
}

async function passThrough(
  { keyed, nonceBytes, tagBytes, messageBytes, inFlight, fileBytes }: Subject,
  read: Reader,
  { clock, reportStreamed }: JobContext,
): Promise<Observations> {
  const startNs = clock.nowNs();
  const [sealInto, openInto] = [withOutputs(), withOutputs()];
  let [readBytes, deliveredBytes, heldBytes, firstChunkNs, reportedNs] = [0, 0, 0, 0, startNs];

  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const piece = await read();
    if (!piece) return controller.close();
    readBytes += piece.length;
    heldBytes = Math.max(heldBytes, readBytes - deliveredBytes);
    controller.enqueue(piece);
  }
  const source = new ReadableStream<Uint8Array>({ pull }, { highWaterMark: 0 });
  const sealer = inChunks(
    messageBytes,
    async (chunk, index, isLast) => {
      const nonce = chunkNonce(nonceBytes, index, isLast);
      return sealInto(chunk.length + tagBytes, (output) =>
        keyed.encrypt(nonce, NO_AAD, chunk, output),
      );
    },
    inFlight,
  );
  const opener = inChunks(
    messageBytes + tagBytes,
    async (chunk, index, isLast) => {
      const nonce = chunkNonce(nonceBytes, index, isLast);
      return openInto(chunk.length - tagBytes, (output) =>
        keyed.decrypt(nonce, NO_AAD, chunk, output),
      );
    },
    inFlight,
  );
  const wire = new TransformStream<Uint8Array, Uint8Array>({
    transform(sealed, controller) {
      firstChunkNs ||= Math.max(clock.stepNs / 2, clock.nowNs() - startNs);
      controller.enqueue(sealed);
    },
  });
  const sink = new WritableStream<Uint8Array>({
    write({ length }) {
      deliveredBytes += length;
      if (clock.nowNs() - reportedNs < PROGRESS_EVERY_NS) return;
      reportedNs = clock.nowNs();
      reportStreamed?.(deliveredBytes / fileBytes);
    },
  });
  await source.pipeThrough(sealer).pipeThrough(wire).pipeThrough(opener).pipeTo(sink);
  if (deliveredBytes !== fileBytes) {
    throw new Error(
      `It gave back ${countOf(deliveredBytes, 'byte')} for a file of ${countOf(fileBytes, 'byte')}.`,
    );
  }
  return { firstChunkNs: Math.round(firstChunkNs), heldBytes };
}

export const stream: Operation = {
  label: 'Streaming',
  sizePreposition: 'in chunks of',
  messageNoun: 'chunk',
  noun: 'streaming',
  describeSpan: () =>
    'piping a whole file through one stream that encrypts it in the STREAM construction and another that decrypts it',
  fields: ['messageBytes', 'inFlight', 'fileBytes'],
  startsFromPreset: true,
  hasChecksum: true,
  whyUndefined({ kind, name, paddingBlockBytes }, { messageBytes, fileBytes, inFlight }) {
    if (kind !== 'aead') return `${name} has no tag, which the STREAM construction needs.`;
    if (paddingBlockBytes)
      return `${name} needs unpredictable IVs, but the STREAM construction uses a counter.`;
    if (fileBytes === 0) return 'An empty file has nothing to time.';
    if (inFlight * messageBytes > IN_FLIGHT_BYTES) {
      return `The chunks that a stream has in flight can total ${formatBytes(IN_FLIGHT_BYTES)} at most.`;
    }
    const { least, most } = CHUNK_BYTES;
    const fits = messageBytes >= least && messageBytes <= most;
    return fits
      ? null
      : `A stream’s chunks must be from ${formatBytes(least)} to ${formatBytes(most)}.`;
  },

  async createJob(cell, context) {
    const { cipher } = factsOf(context.catalog, cell);
    const request = requestFor(cell, cipher);
    const keyed = await (await context.loadEngine(cell.implementation)).create(request);
    const subject = { ...cell, ...request, keyed };
    // A warm-up has a smaller file than the visitor's own.
    const ownFile = context.ownFile?.size === cell.fileBytes ? context.ownFile : null;
    let observed: Observations = {};
    return {
      async touchMemory() {
        const fileBytes = Math.min(cell.fileBytes, 4 * cell.inFlight * cell.messageBytes);
        await passThrough({ ...subject, fileBytes }, generated(fileBytes), context);
      },
      async run(iterations) {
        for (let done = 0; done < iterations; done++) {
          const read = ownFile ? readerOf(ownFile) : generated(cell.fileBytes);
          observed = await passThrough(subject, read, context);
        }
      },
      observe: () => observed,
      // One chunk, sealed and opened as a message, can be compared with another implementation's.
      async checksum() {
        const chunk = await decrypt.createJob({ ...cell, inFlight: 1 }, context);
        await chunk.ready?.();
        await chunk.run(1);
        return chunk.checksum!();
      },
    };
  },
};
