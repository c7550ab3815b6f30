/** Plan in, Run out: check, pilot, rounds, then any sharpening. */
import { messageOf } from '#core/input-error.ts';
import { contenderKey, type Plan } from '#core/plan/plan.ts';
import { PRODUCT } from '#core/product.ts';
import { Random } from '#core/random.ts';
import { drawSeed } from '#core/seed.ts';
import { RUN_FORMAT, RUN_VERSION, type Run, type RunCell } from '#core/run/run.ts';
import { warningsFor } from './conditions.ts';
import { checkContenders, controlFor, describeContenders } from './contenders.ts';
import { withWorkers, type Device } from './device.ts';
import { replicatesOf } from './groups.ts';
import { failHungCells } from './hangs.ts';
import { pilotCosts, guessedCosts, projectGroup } from './projection.ts';
import { previewPlan } from './preview.ts';
import { ProgressMeter, type MeasureOptions } from './progress.ts';
import { Rounds } from './rounds.ts';
import { FULL_ROUNDS, scheduleRun } from './schedule.ts';
import { addWorkers } from './sharpen.ts';

/** Throws `InputError` for a plan that cannot start. After that it always returns a Run. */
export async function measure(
  plan: Plan,
  device: Device,
  options: MeasureOptions = {},
): Promise<Run> {
  const { catalog, environment } = device;
  const { signal, onProgress } = options;
  const { cells, notes, seconds } = previewPlan(plan, catalog, environment.clockStepNs);
  const contenders = describeContenders(cells, catalog);
  const startedMs = device.nowMs();
  const startedAt = new Date().toISOString();
  const id = `${startedAt.replace(/\W|\d{3}Z/g, '')}-${drawSeed().toString(36)}`;
  const seed = plan.seed ?? device.drawSeed();
  const rounds = new Rounds(cells, device, new Random(seed), signal);
  const live = (): RunCell[] => cells.filter(({ problem }) => !problem);
  let wasmIsOptimised = true;
  let reducedRounds: number | null = null;

  function toRun(status: Run['status'], error: string | null = null): Run {
    const { samples, redone: redoneRounds, downloads } = rounds;
    const droppedCells = cells.filter((c) => c.problem?.kind === 'dropped' && !c.control).length;
    const conditions = { wasmIsOptimised, redoneRounds, reducedRounds, droppedCells };
    return {
      format: RUN_FORMAT,
      version: RUN_VERSION,
      id,
      name: null,
      startedAt,
      durationMs: Math.round(device.nowMs() - startedMs),
      product: PRODUCT,
      plan,
      seed,
      environment,
      status,
      error,
      notes,
      warnings: warningsFor({ ...conditions, environment, samples }),
      contenders: contenders.map((c) => ({
        ...c,
        download: downloads.get(contenderKey(c)) ?? null,
      })),
      cells: cells.map((cell) => ({ ...cell })),
      samples,
    };
  }

  /** The rounds so far are what would be left if the run were cancelled now. */
  const snapshot = (): Run => toRun('cancelled');
  const meter = new ProgressMeter(device.nowMs, seconds, (progress) =>
    onProgress?.(progress, snapshot),
  );
  try {
    meter.enter('checking');
    await withWorkers(device, 1, signal, async ([worker]) => {
      wasmIsOptimised = await worker.wasmIsOptimised();
      await checkContenders(contenders, cells, worker, (name) => meter.waitFor(name));
    });

    let costs = guessedCosts(catalog, environment.clockStepNs);
    if (plan.rounds === null) {
      meter.enter('piloting');
      costs = await pilotCosts(live(), device, signal);
    }
    const spentSeconds = (device.nowMs() - startedMs) / 1000;
    const schedule = scheduleRun(plan, [...live(), ...controlFor(cells)], costs, spentSeconds);
    for (const cell of cells.filter((cell) => schedule.dropped.has(cell))) {
      cell.problem = {
        kind: 'dropped',
        reason: 'It was left out so that the run would finish on time.',
      };
    }
    cells.push(...controlFor(cells));
    if (plan.trimToBudget && plan.rounds === null && schedule.rounds < FULL_ROUNDS) {
      reducedRounds = schedule.rounds;
    }

    meter.startTiming(schedule.rounds, schedule.seconds);
    await rounds.time(replicatesOf(schedule.rounds), {
      prepared: (group) =>
        meter.advance(projectGroup(group, cells, costs).setupSeconds, rounds.finished),
      timed: (group) =>
        meter.advance(projectGroup(group, cells, costs).roundSeconds, rounds.finished),
      paused: () => meter.enter('paused'),
      streamed: (fraction) => meter.stream(fraction),
    });
  } catch (error) {
    failHungCells(error, cells);
    return signal?.aborted ? toRun('cancelled') : toRun('failed', messageOf(error));
  }
  if (!plan.precision) return toRun('complete');
  const spentSeconds = plan.exemptFromDurationLimit ? 0 : meter.activeSeconds;
  return addWorkers(toRun('complete'), plan.precision, device, options, { spentSeconds });
}
