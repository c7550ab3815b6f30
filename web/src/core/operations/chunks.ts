import type { Bytes } from '#core/catalog/engine.ts';

/**
 * Cuts a stream of bytes into chunks and converts each in order, `inFlight` at a time. A full chunk
 * waits for the next byte, since only that shows that it is not the last.
 */
export function inChunks(
  chunkBytes: number,
  convert: (chunk: Bytes, index: number, isLast: boolean) => Promise<Uint8Array>,
  inFlight: number,
): TransformStream<Uint8Array, Uint8Array> {
  const pending: Promise<Uint8Array>[] = [];
  const spare: Bytes[] = [];
  let [index, filled, chunk] = [0, 0, new Uint8Array(chunkBytes)];

  async function submit(
    controller: TransformStreamDefaultController<Uint8Array>,
    isLast: boolean,
  ): Promise<void> {
    const used = chunk;
    const result = convert(used.subarray(0, filled), index++, isLast);
    // A failure is thrown below, when its turn comes.
    pending.push(result);
    result.then(() => spare.push(used)).catch(() => {});
    for (const oldest of pending.splice(0, pending.length - (isLast ? 0 : inFlight - 1))) {
      controller.enqueue(await oldest);
    }
    if (!isLast) [filled, chunk] = [0, spare.pop() ?? new Uint8Array(chunkBytes)];
  }

  return new TransformStream({
    async transform(bytes, controller) {
      for (let at = 0; at < bytes.length;) {
        if (filled === chunk.length) await submit(controller, false);
        const part = bytes.subarray(at, at + chunk.length - filled);
        chunk.set(part, filled);
        filled += part.length;
        at += part.length;
      }
    },
    flush: (controller) => submit(controller, true),
  });
}

/**
 * The nonce of the STREAM construction (Hoang, Reyhanitabar, Rogaway and Vizár, 2015). It ends with the
 * chunk's number and whether it is the last, so no chunk can be moved, dropped or added unnoticed.
 */
export function chunkNonce(nonceBytes: number, index: number, isLast: boolean): Bytes {
  if (index >= 2 ** 32) throw new RangeError('A file can have at most 2³² chunks.');
  const nonce = new Uint8Array(nonceBytes);
  new DataView(nonce.buffer).setUint32(nonceBytes - 5, index);
  nonce[nonceBytes - 1] = Number(isLast);
  return nonce;
}
