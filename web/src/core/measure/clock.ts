export interface Clock {
  nowNs(): number;
  /** Milliseconds since 1970 at which `nowNs` read 0, so that workers' readings can be compared. */
  originMs: number;
  stepNs: number;
  /** Whether its thread sleeps between batches, while a user's engine runs in another. */
  takesTurns?: boolean;
}

/** Above this step, 100 ticks no longer fit in a short batch. */
const COARSE_STEP_NS = 30_000;
const STEPS_WATCHED = 9;

export function isCoarse(stepNs: number): boolean {
  return stepNs > COARSE_STEP_NS;
}

/** Spins until the clock ticks, and returns the new reading. */
export function nextEdgeNs(nowNs: () => number): number {
  const before = nowNs();
  let after = before;
  while (after === before) after = nowNs();
  return after;
}

export function measureStepNs(nowNs: () => number): number {
  const edges = Array.from({ length: STEPS_WATCHED + 1 }, () => nextEdgeNs(nowNs));
  const steps = edges.slice(1).map((edge, index) => edge - edges[index]!);
  // An interruption only ever lengthens a step.
  return Number(Math.min(...steps).toPrecision(2));
}

/** This thread's real clock. Its step is measured unless it is given. */
export function deviceClock(stepNs?: number): Clock {
  const nowNs = (): number => performance.now() * 1e6;
  return { nowNs, originMs: performance.timeOrigin, stepNs: stepNs ?? measureStepNs(nowNs) };
}
