/** What a plan would time and about how long it would take, without running anything. */
import { type Catalog, factsOf } from '#core/catalog/catalog.ts';
import { formatDuration } from '#core/format/text.ts';
import { InputError } from '#core/input-error.ts';
import { expandPlan } from '#core/plan/expand.ts';
import { LONG_RUN_SECONDS } from '#core/plan/limits.ts';
import type { Plan } from '#core/plan/plan.ts';
import type { RunCell } from '#core/run/run.ts';
import { controlFor } from './contenders.ts';
import { withWorkers, type Device } from './device.ts';
import { projectReferences } from './outputs.ts';
import { guessedCosts, pilotCosts } from './projection.ts';
import { scheduleRun } from './schedule.ts';

export interface Duration {
  /** A projection, for the planned rounds. */
  seconds: number;
  /** With all the sharpening that the plan allows. */
  mostSeconds: number;
}

interface PlanPreview extends Duration {
  /** Those that this browser lacks have a `problem`. */
  cells: RunCell[];
  notes: string[];
  /** Whether to ask before starting. */
  long: boolean;
}

const TYPICAL_CLOCK_STEP_NS = 20_000;

/** Throws `InputError` for a plan that is impossible or past a limit. */
export function previewPlan(
  plan: Plan,
  catalog: Catalog,
  clockStepNs = TYPICAL_CLOCK_STEP_NS,
  costs = guessedCosts(catalog, clockStepNs),
): PlanPreview {
  const expansion = expandPlan(plan, catalog);
  const cells = expansion.cells.map((cell): RunCell => {
    const reason = factsOf(catalog, cell).row.unavailable;
    return { ...cell, control: false, problem: reason ? { kind: 'unavailable', reason } : null };
  });
  const live = cells.filter(({ problem }) => !problem);
  if (live.length === 0) {
    const reasons = new Set(cells.map(({ problem }) => problem?.reason));
    throw new InputError(`None of this plan can be timed here. ${[...reasons].join(' ')}`);
  }
  // The checks and the pilot each cost about as much as warming one worker up.
  const preambleSeconds =
    2 * costs.workerSeconds +
    1.5 * live.length * costs.warmUpSecondsPerCell +
    projectReferences(live, costs);
  const schedule = scheduleRun(plan, [...live, ...controlFor(cells)], costs, preambleSeconds);
  const seconds = preambleSeconds + schedule.seconds;
  const limitSeconds = plan.precision?.limitSeconds ?? 0;
  const mostSeconds = plan.exemptFromDurationLimit
    ? seconds + limitSeconds
    : Math.max(seconds, limitSeconds);
  return { cells, notes: expansion.notes, seconds, mostSeconds, long: seconds > LONG_RUN_SECONDS };
}

/** Guesses are out by a factor of two on some devices, which matters for a long plan. This runs a pilot. */
export async function previewByPilot(
  plan: Plan,
  device: Device,
  signal?: AbortSignal,
): Promise<Duration> {
  const { catalog, environment } = device;
  const live = previewPlan(plan, catalog).cells.filter(({ problem }) => !problem);
  const costs = await withWorkers(device, 1, signal, ([worker]) =>
    pilotCosts(live, device, worker),
  );
  const { seconds, mostSeconds } = previewPlan(plan, catalog, environment.clockStepNs, costs);
  return { seconds, mostSeconds };
}

/** "about 30 s", with what sharpening may add. */
export function durationText({ seconds, mostSeconds }: Duration): string {
  const planned = `about ${formatDuration(seconds)}`;
  if (mostSeconds <= seconds) return planned;
  return `${planned}, or up to ${formatDuration(mostSeconds)} if some comparisons are close`;
}
