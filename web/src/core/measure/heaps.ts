/**
 * Lets cells that run in different places take turns as if they shared one worker. A cell of the main
 * thread needs the page. And a collection runs in whichever batch fills the heap, where it moves every
 * neighbour's live objects too. Built-in libraries keep almost none alive, but a user's engine may, so
 * it gets a worker, and with it a heap, of its own.
 */
import { groupBy } from '#core/collections.ts';
import type { Cell } from '#core/plan/plan.ts';
import type { MeasuringWorker } from './device.ts';

/**
 * Acts as one worker. Cells with the same `heapOf` share a real one, and only one is ever busy. `start` is
 * given the first cell of each heap, but none for the heap '', whose worker also loads and checks.
 */
export function withSeparateHeaps(
  start: (cell?: Cell) => MeasuringWorker,
  heapOf: (cell: Cell) => string,
): MeasuringWorker {
  const first = start();
  const byHeap = new Map([['', first]]);
  /** For each prepared cell, its worker and its index there. */
  let places: { worker: MeasuringWorker; index: number }[] = [];

  function workerFor(cell: Cell): MeasuringWorker {
    const worker = byHeap.get(heapOf(cell)) ?? start(cell);
    byHeap.set(heapOf(cell), worker);
    return worker;
  }

  async function inTurn<T>(
    indices: number[],
    call: (worker: MeasuringWorker, own: number[]) => Promise<T[]>,
  ): Promise<T[]> {
    const results: T[] = [];
    // Neighbours in one worker go in one call.
    for (let from = 0; from < indices.length; from = results.length) {
      const { worker } = places[indices[from]!]!;
      const to = indices.findIndex((at, turn) => turn > from && places[at]!.worker !== worker);
      const own = indices.slice(from, to < 0 ? undefined : to).map((at) => places[at]!.index);
      results.push(...(await call(worker, own)));
    }
    return results;
  }

  return {
    ...first,
    async prepare(cells) {
      const outcomes: Awaited<ReturnType<MeasuringWorker['prepare']>> = [];
      places = [];
      for (const [worker, own] of groupBy(cells.keys(), (at) => workerFor(cells[at]!))) {
        const prepared = await worker.prepare(own.map((at) => cells[at]!));
        for (const [index, at] of own.entries()) {
          places[at] = { worker, index };
          outcomes[at] = prepared[index]!;
        }
      }
      return outcomes;
    },
    timeRound: (order) => inTurn(order, (worker, own) => worker.timeRound(own)),
    checksums: (indices) => inTurn(indices, (worker, own) => worker.checksums(own)),
    ready: (at) => places[at]!.worker.ready(places[at]!.index),
    timeSpan: (at, spanNs) => places[at]!.worker.timeSpan(places[at]!.index, spanNs),
    end: () => byHeap.forEach((worker) => worker.end()),
  };
}
