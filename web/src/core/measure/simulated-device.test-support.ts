/** A device in simulated time, so that tests know the true speed of everything that they measure. */
import { CATALOG } from '#libraries/catalog.ts';
import { Random } from '#core/random.ts';
import { CellTimer } from './cell-timer.ts';

const READING_NS = 200;

export function simulatedClock(stepNs) {
  const clock = {
    trueNs: 12_345,
    originMs: 0,
    stepNs,
    nowNs: () => Math.floor((clock.trueNs += READING_NS) / stepNs) * stepNs,
  };
  return clock;
}

/** A standard normal variate, by Box and Muller. */
export function normalSource(seed) {
  const random = new Random(seed);
  const uniform = () => (random.below(2 ** 30) + 0.5) / 2 ** 30;
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/**
 * `cost(cell, {worker, nowNs})` gives ns an operation, or throws. It is asked for every call of `run`.
 * `createJob(cell, clock)` replaces that job with one that moves the clock itself.
 */
export function simulatedDevice({ cost, createJob, stepNs = 5000, ...overrides }) {
  const clock = simulatedClock(stepNs);
  const workers = [];
  const startWorker = () => {
    const costedJob = async (cell) => ({
      run(iterations) {
        clock.trueNs += iterations * cost(cell, { worker, nowNs: clock.trueNs });
        // A batch would wait for such a clock for ever.
        if (Number.isNaN(clock.trueNs)) throw new Error('The test gives this no cost.');
      },
    });
    const timer = new CellTimer(clock, (cell) => (createJob ?? costedJob)(cell, clock));
    const worker = {
      number: workers.length,
      cells: [],
      ended: false,
      prepare: (cells) => timer.prepare((worker.cells = cells)),
      timeRound: (order) => timer.timeRound(order),
      ready: (index) => timer.ready(index),
      timeSpan: (index, spanNs) => timer.timeSpan(index, spanNs),
      timeOnce: (cell) => timer.timeOnce(cell),
      checksums: (indices) => timer.checksums(indices),
      checksumOf: (cell) => timer.checksumOf(cell),
      load: async () => null,
      check: async () => ({ passed: true, detail: 'Simulated.' }),
      wasmIsOptimised: async () => true,
      end: () => (worker.ended = true),
    };
    workers.push(Object.assign(worker, overrides.worker?.(worker, timer)));
    return worker;
  };
  return {
    workers,
    startWorker,
    drawSeed: () => workers.length + 1,
    catalog: overrides.catalog ?? CATALOG,
    nowMs: () => clock.trueNs / 1e6,
    visibility: overrides.visibility ?? { isHidden: () => false, timesHidden: () => 0 },
    environment: {
      ...{ browser: 'Simulated', browserVersion: '1', os: 'None', device: 'None', userAgent: '' },
      ...{ cores: 2, clockStepNs: stepNs, crossOriginIsolated: true, simd: true, webCrypto: true },
    },
  };
}
