/**
 * The measurements that the page and the command line ask of this device. Each loads its code when
 * it is first called, which keeps the first page small.
 */
import { previewByPilot, type Duration } from '#core/measure/preview.ts';
import type { MeasureOptions } from '#core/measure/progress.ts';
import type { Plan, Precision } from '#core/plan/plan.ts';
import type { Calibration, CalibrationOptions } from '#core/report/calibrate.ts';
import type { Run } from '#core/run/run.ts';
import { openDevice } from './device.ts';

export async function runPlan(plan: Plan, options?: MeasureOptions): Promise<Run> {
  const { measure } = await import('#core/measure/measure.ts');
  return measure(plan, await openDevice(plan), options);
}

export async function estimateDuration(plan: Plan, signal?: AbortSignal): Promise<Duration> {
  return previewByPilot(plan, await openDevice(), signal);
}

export async function sharpenRun(
  run: Run,
  precision: Precision,
  options?: MeasureOptions,
): Promise<Run> {
  const { sharpen } = await import('#core/measure/sharpen.ts');
  return sharpen(run, precision, await openDevice(run.plan), options);
}

export async function calibrateInstrument(options: CalibrationOptions): Promise<Calibration> {
  const { calibrate } = await import('#core/report/calibrate.ts');
  return calibrate(await openDevice(), options);
}
