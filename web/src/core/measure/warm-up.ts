/** Decides when the JIT has settled on a job. */
import { FACTOR_LIST, payloadBytes, type Cell } from '#core/plan/plan.ts';

/** A new best must beat the old by this much to count as the compiler's doing, not noise. */
const IMPROVEMENT = 0.88;
const LEAST_BATCHES = 5;
/** Where an earlier worker has shown what speed to expect. */
const LEAST_BATCHES_AT_KNOWN_SPEED = 3;
const STEADY_BATCHES = 3;
/** Optimised code is compiled on another thread, so a plateau must also last a while. */
const STEADY_NS = 100e6;
/** A busy host slows a job by up to about this much, so a plateau that near its known speed needs less time. */
const NEAR_KNOWN = { ratio: 1.5, steadyNs: 30e6 };
const GIVE_UP_BATCHES = 12;
const GIVE_UP_NS = 1e9;

/** An operation this long is not run just to warm up, where that can be helped. */
export const LONG_OPERATION_NS = 200e6;

/**
 * A cheap cell that runs the same code. WebAssembly switches to optimised code only between calls,
 * so one huge message would warm nothing up and take long about it.
 */
export function warmUpCellFor(cell: Cell): Cell {
  const over = FACTOR_LIST.filter(
    ({ name, warmUpMost = Infinity }) => Number(cell[name]) > warmUpMost,
  );
  return over.reduce((smaller, { name, warmUpMost }) => ({ ...smaller, [name]: warmUpMost }), cell);
}

/** A cell's time for one operation, projected from that of its warm-up cell. */
export function scaleUp(warmUpNs: number, cell: Cell): number {
  const bytesOf = (one: Cell): number => Math.max(1, payloadBytes(one) + one.aadBytes);
  return (warmUpNs * bytesOf(cell)) / bytesOf(warmUpCellFor(cell));
}

export class WarmUp {
  settled = false;
  #batches = 0;
  #startedNs: number | null = null;
  #best = { nsPerOp: Infinity, batch: 0, atNs: 0 };

  /** `knownNs` is the time at which the same job settled in an earlier worker. */
  constructor(private readonly knownNs = 0) {}

  get bestNs(): number {
    return this.#best.nsPerOp;
  }

  record(nsPerOp: number, nowNs: number): void {
    const batch = ++this.#batches;
    this.#startedNs ??= nowNs;
    if (nsPerOp < this.bestNs * IMPROVEMENT) this.#best = { nsPerOp, batch, atNs: nowNs };
    const isAsFastAsBefore =
      batch >= LEAST_BATCHES_AT_KNOWN_SPEED && nsPerOp * IMPROVEMENT <= this.knownNs;
    const isNearKnown = this.bestNs <= NEAR_KNOWN.ratio * this.knownNs;
    const isSteady =
      batch >= LEAST_BATCHES &&
      batch - this.#best.batch >= STEADY_BATCHES &&
      nowNs - this.#best.atNs >= (isNearKnown ? NEAR_KNOWN.steadyNs : STEADY_NS);
    const isOverdue = batch >= GIVE_UP_BATCHES && nowNs - this.#startedNs >= GIVE_UP_NS;
    this.settled = isAsFastAsBefore || isSteady || isOverdue;
  }
}
