/** What a student hands back: one time for each cell, and no more about the device than the class needs. */
import Bowser from 'bowser';
import { cellKey } from '#core/plan/plan.ts';
import { buildReport } from '#core/report/report.ts';
import { leadOverOthers } from '#core/inference/results.ts';
import type { CellProblem, Run, RunWarning } from '#core/run/run.ts';
import { cellsOf, type ClassPlan } from './plans.ts';

// A code stores positions in these three lists, so their order is part of the format.
export const DEVICE_KINDS = ['Other', 'Phone', 'Tablet', 'Computer'] as const;
export const GAPS: CellProblem['kind'][] = ['unavailable', 'dropped', 'failed'];
export const CONDITIONS = [
  'coarse-clock',
  'no-web-crypto',
  'unoptimised-wasm',
  'drift',
  'hidden-tab',
] as const satisfies RunWarning['kind'][];

interface ClassTime {
  ns: number;
  /** Whether it beat every rival at its size, by the paired tests of the device's own run. */
  won: boolean;
}

/** A cell's time, or why it has none. */
export type TimeOrGap = ClassTime | CellProblem['kind'];

export interface ClassResult {
  plan: ClassPlan;
  /** Drawn at random, once for each browser, so that a second run is not taken for a second device. */
  deviceId: number;
  kind: (typeof DEVICE_KINDS)[number];
  browser: string;
  browserMajor: string;
  os: string;
  conditions: (typeof CONDITIONS)[number][];
  /** When the run or its last sharpening began, by the device's own clock. Null in a result of version 1. */
  startedAtSeconds: number | null;
  /** Empty unless the student typed one. */
  name: string;
  /** One for each of `cellsOf(plan)`. */
  times: TimeOrGap[];
}

const KIND_OF_PLATFORM: Record<string, ClassResult['kind']> = {
  mobile: 'Phone',
  tablet: 'Tablet',
  desktop: 'Computer',
};

export function isTimed(time: TimeOrGap): time is ClassTime {
  return typeof time === 'object';
}

/** Null for a run that did not finish or timed nothing. */
export function resultOf(run: Run, plan: ClassPlan, deviceId: number): ClassResult | null {
  const { cells, unmeasured, workloads } = buildReport(run);
  if (run.status !== 'complete' || cells.length === 0) return null;
  const winners = workloads
    .filter(({ ranked }) => ranked.length > 1)
    .filter((workload) => leadOverOthers(workload).every(({ verdict }) => verdict === 'faster'))
    .map(({ ranked }) => ranked[0]);
  const times = cellsOf(plan).map((wanted) => {
    const isWanted = ({ cell }: (typeof unmeasured)[number]): boolean =>
      cellKey(cell) === cellKey(wanted);
    const timed = cells.find(isWanted);
    if (timed) return { ns: timed.time.value, won: winners.includes(timed) };
    return unmeasured.find(isWanted)?.cell.problem?.kind ?? 'unavailable';
  });
  const { browser, browserVersion, os, userAgent } = run.environment;
  const { type = '' } = Bowser.parse(userAgent || 'unknown').platform;
  return {
    plan,
    deviceId,
    // An iPad's user agent is a Mac's.
    kind: os === 'iOS' && type === 'desktop' ? 'Tablet' : (KIND_OF_PLATFORM[type] ?? 'Other'),
    browser,
    browserMajor: browserVersion.split('.')[0]!,
    os,
    conditions: CONDITIONS.filter((kind) => run.warnings.some((warning) => warning.kind === kind)),
    startedAtSeconds: Math.floor(Date.parse((run.sharpenings?.at(-1) ?? run).startedAt) / 1000),
    name: '',
    times,
  };
}
