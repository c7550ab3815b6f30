/** Three ways to get a wrong timing, each really done. They take their job and clock as given. */
import * as v from 'valibot';
import { timeBatch } from '#core/measure/batch.ts';
import type { Job } from '#core/operations/operation.ts';
import type { Clock } from '#core/measure/clock.ts';
import { WarmUp } from '#core/measure/warm-up.ts';
import type { Random } from '#core/random.ts';
import { nsPerOp } from '#core/run/run.ts';

const READINGS = 100;
const CURVE_BATCHES = 60;
export const SAMPLES_EACH = 20;

export const clockReadingsSchema = v.object({
  stepNs: v.number(),
  calls: v.number(),
  /** How far the clock moved across each batch of calls. */
  ticks: v.array(v.number()),
  /** For one call, from a batch that is long enough. */
  trueNs: v.number(),
});
export type ClockReadings = v.InferOutput<typeof clockReadingsSchema>;

/** Nanoseconds an operation for two runners, A and B, which are the very same job. */
const raceSchema = v.object({ a: v.array(v.number()), b: v.array(v.number()) });
type Race = v.InferOutput<typeof raceSchema>;

export const trialSchema = v.object({ sequential: raceSchema, interleaved: raceSchema });
export type Trial = v.InferOutput<typeof trialSchema>;

/** Runs the job until its speed settles, and returns that speed. */
export async function warm(job: Job, clock: Clock): Promise<number> {
  const warmUp = new WarmUp();
  let fastestNs: number | null = null;
  do {
    const ns = nsPerOp(await timeBatch(job, clock, fastestNs));
    fastestNs = Math.min(ns, fastestNs ?? Infinity);
    warmUp.record(ns, clock.nowNs());
  } while (!warmUp.settled);
  return fastestNs;
}

/** The naive way: read the clock, make a few calls, read it again. */
export async function readClock(job: Job, clock: Clock, calls: number): Promise<ClockReadings> {
  const trueNs = await warm(job, clock);
  const ticks = Array.from({ length: READINGS }, () => {
    const startNs = clock.nowNs();
    void job.run(calls);
    return Math.round((clock.nowNs() - startNs) / clock.stepNs);
  });
  return { stepNs: clock.stepNs, calls, ticks, trueNs };
}

/** The time of an operation in each batch, from a job that has never run. */
export async function warmUpCurve(job: Job, clock: Clock): Promise<number[]> {
  const times: number[] = [];
  while (times.length < CURVE_BATCHES) {
    times.push(nsPerOp(await timeBatch(job, clock, times.at(-1) ?? null)));
  }
  return times;
}

export async function runTrial(
  job: Job,
  clock: Clock,
  expectedNs: number,
  random: Random,
): Promise<Trial> {
  async function race(order: (keyof Race)[]): Promise<Race> {
    const times: Race = { a: [], b: [] };
    for (const runner of order)
      times[runner].push(nsPerOp(await timeBatch(job, clock, expectedNs)));
    return times;
  }
  const rounds = Array.from({ length: SAMPLES_EACH }, () => random.shuffled(['a', 'b'] as const));
  return {
    sequential: await race(rounds.flat().sort()),
    interleaved: await race(rounds.flat()),
  };
}
