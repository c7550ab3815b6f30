/** The class on one workload. The replicate is the device, which times each contender once. */
import { compareCells, type Comparison, type Timed } from '#core/inference/comparison.ts';
import type { Workload } from '#core/plan/plan.ts';
import { hasThroughput, workloadLabel } from '#core/run/labels.ts';
import { fitModel, modelData, type Fitted } from '#core/inference/model.ts';
import { tableFromRows } from '#core/stats/table.ts';
import { allPairs, groupsBySize } from '#core/collections.ts';
import type { ClassContender, ClassPlan } from './plans.ts';
import { isTimed, type ClassResult } from './result.ts';

export const MAX_BROWSERS = 8;

/** Its `logMeans` are by position in the contest's `devices`, and lack those that did not time it. */
export interface Entrant extends ClassContender, Timed {}

export interface ContestDevice {
  result: ClassResult;
  winner: Entrant | null;
  /** Whether it timed every contender of the plan. */
  complete: boolean;
}

export interface Contest {
  label: string;
  workload: Workload;
  /** Its times in a result are this one and those that follow, one for each contender of the plan. */
  firstTime: number;
  /** Those that any device timed. */
  entrants: Entrant[];
  /** Those that timed any of this workload. */
  devices: ContestDevice[];
}

function contestOn(plan: ClassPlan, results: ClassResult[], workload: Workload): Contest {
  const firstTime = plan.workloads.indexOf(workload) * plan.contenders.length;
  const entrants = plan.contenders.map((own): Entrant => ({ ...own, logMeans: new Map() }));
  const devices: ContestDevice[] = [];
  for (const result of results) {
    const times = result.times.slice(firstTime, firstTime + entrants.length);
    if (!times.some(isTimed)) continue;
    times.forEach((time, at) => {
      if (isTimed(time)) entrants[at]!.logMeans.set(devices.length, Math.log(time.ns));
    });
    const winner = entrants[times.findIndex((time) => isTimed(time) && time.won)] ?? null;
    devices.push({ result, winner, complete: times.every(isTimed) });
  }
  return {
    label: workloadLabel(workload),
    workload,
    firstTime,
    entrants: entrants.filter(({ logMeans }) => logMeans.size > 0),
    devices,
  };
}

/** One for each workload of the plan. Takes one result for each device. */
export function contestsOf(plan: ClassPlan, results: ClassResult[]): Contest[] {
  return plan.workloads.map((workload) => contestOn(plan, results, workload));
}

/** Slow devices drop long messages. Among equals the later workload, which is the longer, is shown. */
export function mostAttended(contests: Contest[]): Contest {
  return contests.reduce((best, next) =>
    next.devices.length >= best.devices.length ? next : best,
  );
}

/** A throughput or, where the work has no bytes to count, the time itself. */
export function speedOf({ workload }: Contest): { unit: 'MB/s' | 'ns'; of(ns: number): number } {
  return hasThroughput(workload)
    ? { unit: 'MB/s', of: (ns) => (workload.messageBytes * 1000) / ns }
    : { unit: 'ns', of: (ns) => ns };
}

export function sharedDevices(a: Timed, b: Timed): number {
  return [...a.logMeans.keys()].filter((device) => b.logMeans.has(device)).length;
}

/**
 * Every pair, the faster first, on the devices that timed both. Class means would flatter a
 * contender that only the fast devices have. Whoever leads the most pairs comes first.
 */
export function headToHead({ entrants }: Contest): Comparison<Entrant>[] {
  const pairs = allPairs(entrants).filter(([a, b]) => sharedDevices(a, b) > 0);
  const facing = compareCells(pairs).map(({ a, b, speedup }) =>
    speedup.value >= 1 ? ([a, b] as const) : ([b, a] as const),
  );
  const leads = (entrant: Entrant): number => facing.filter(([a]) => a === entrant).length;
  return compareCells(
    facing.toSorted(([a, b], [c, d]) => leads(c) - leads(a) || leads(d) - leads(b)),
  );
}

/** The model of several Runs, a device being a run. Null without two devices and two contenders. */
export function classAnova({ devices, entrants }: Contest): Fitted | null {
  if (devices.length < 2 || entrants.length < 2) return null;
  const commonest = groupsBySize(devices, ({ result }) => result.browser)
    .filter(([, own]) => own.length > 1)
    .slice(0, MAX_BROWSERS)
    .map(([browser]) => browser);
  const rows = entrants.flatMap(({ label, logMeans }) =>
    [...logMeans].map(([device, value]) => {
      const { browser } = devices[device]!.result;
      const level = commonest.includes(browser) ? browser : 'Other browsers';
      return { value, levels: { Contender: label, Browser: level, Device: device } };
    }),
  );
  const table = tableFromRows('log time', rows, ['Contender', 'Browser', 'Device']);
  return fitModel(modelData(table, ['Device'], 'Device'));
}
