/** Adds fresh workers to a Run until its open questions are settled or a limit is met. */
import { factsOf, partsOf, sameRow, type Catalog } from '#core/catalog/catalog.ts';
import { undecidedPairs, type OpenQuestions } from '#core/inference/questions.ts';
import { InputError, messageOf } from '#core/input-error.ts';
import { FRESH_WORKERS, LIMITS } from '#core/plan/limits.ts';
import type { Precision } from '#core/plan/plan.ts';
import { PRODUCT } from '#core/product.ts';
import { Random } from '#core/random.ts';
import { roundCount, RUN_VERSION, workerCount, type Run, type Sharpening } from '#core/run/run.ts';
import { allocate, WORKERS_PER_STEP, type Allocation } from './allocation.ts';
import { warningsAfterSharpening } from './conditions.ts';
import { withWorkers, type Device } from './device.ts';
import type { Replicate } from './groups.ts';
import { failHungCells } from './hangs.ts';
import { ProgressMeter, type MeasureOptions } from './progress.ts';
import { Rounds } from './rounds.ts';

type Place = Pick<Device, 'catalog' | 'environment'>;

/** Why workers from here could not count as more of the Run's own. Null where they can. */
export function whyNotSharpenable(run: Run, { catalog, environment }: Place): string | null {
  const made = run.environment;
  const alike = ['userAgent', 'cores', 'simd', 'relaxedSimd', 'crossOriginIsolated'] as const;
  if (run.samples.length === 0) return 'It has no finished round.';
  if (alike.some((field) => made[field] !== environment[field])) {
    return `It was made in another browser or on another device: ${made.browser} on ${made.os}.`;
  }
  if (run.product.commit !== PRODUCT.commit)
    return 'It was made by another version of Cipherbench.';
  const rows = partsOf(catalog).flatMap((part) => part.rows);
  const absent = run.contenders.find((one) => !rows.some((row) => sameRow(row, one)));
  if (absent) return `It timed ${absent.implementationName}, which is not loaded here.`;
  const changed = run.contenders.find(
    (one) => factsOf(catalog, one).implementation.version !== one.libraryVersion,
  );
  if (changed) return `It timed another version of ${changed.implementationName}.`;
  const isFull = workerCount(run) + WORKERS_PER_STEP > LIMITS.freshWorkers;
  return isFull ? `It has reached the limit of ${LIMITS.freshWorkers} workers.` : null;
}

/**
 * Only the first look at a Run's verdicts goes unpenalised. Someone who saw them at two to five
 * workers has had that look, so the Run is taken past six workers, where the penalty applies.
 */
function wholeWorkersAfterLook(run: Run): number {
  const seen = workerCount(run);
  return seen > 1 && seen < FRESH_WORKERS ? FRESH_WORKERS + 1 : FRESH_WORKERS;
}

/** How many questions are open, and about how long sharpening would take. It times nothing. */
export function previewSharpening(
  run: Run,
  { percent, limitSeconds }: Precision,
  catalog: Catalog,
  questions: OpenQuestions = undecidedPairs,
): { open: number; seconds: number } {
  const open = questions(run, percent);
  const { seconds } = allocate(run, open, catalog, limitSeconds, wholeWorkersAfterLook(run));
  return { open: open.length, seconds };
}

function nextReplicates(run: Run, count: number, { roundsPerWorker }: Allocation): Replicate[] {
  const [workers, rounds] = [workerCount(run), roundCount(run)];
  return Array.from({ length: count }, (_, at) => ({
    worker: workers + at + 1,
    rounds: Array.from(
      { length: roundsPerWorker },
      (_, n) => rounds + at * roundsPerWorker + n + 1,
    ),
  }));
}

/** `spentSeconds` of the time limit have gone already. Always returns a Run. */
export async function addWorkers(
  given: Run,
  precision: Precision,
  device: Device,
  { signal, onProgress, questions = undecidedPairs }: MeasureOptions,
  { spentSeconds = 0, wholeWorkers = FRESH_WORKERS },
): Promise<Run> {
  const [startedMs, startedAt] = [device.nowMs(), new Date().toISOString()];
  const random = new Random(given.seed + workerCount(given));
  const cells = given.cells.map((cell) => ({ ...cell }));
  const rounds = new Rounds(cells, device, random, signal, given);
  const elapsedMs = (): number => device.nowMs() - startedMs;
  let open = 0;

  function toRun(outcome: Sharpening['outcome'], error: string | null = null): Run {
    const run = { ...given, cells: cells.map((cell) => ({ ...cell })), samples: rounds.samples };
    const workersAdded = Math.max(0, workerCount(run) - workerCount(given));
    const sharpening = { ...precision, startedAt, workersAdded, open, outcome };
    const wasCancelled = outcome === 'cancelled';
    return {
      ...run,
      version: RUN_VERSION,
      durationMs: Math.round(given.durationMs + elapsedMs()),
      status: error ? 'failed' : wasCancelled ? given.status : 'complete',
      error: wasCancelled ? given.error : error,
      warnings: warningsAfterSharpening(run, rounds.redone),
      sharpenings: [...(given.sharpenings ?? []), sharpening],
    };
  }

  /** The workers so far are what would be left if sharpening were cancelled now. */
  const snapshot = (): Run => toRun('cancelled');
  const meter = new ProgressMeter(device.nowMs, 0, (progress) => onProgress?.(progress, snapshot));
  try {
    for (;;) {
      const run = snapshot();
      const asked = run.samples.length > 0 ? questions(run, precision.percent) : [];
      const lacking = run.samples.length > 0 ? wholeWorkers - workerCount(run) : 0;
      open = asked.length;
      if (open === 0 && lacking <= 0) return toRun('settled');
      if (workerCount(run) + WORKERS_PER_STEP > LIMITS.freshWorkers) return toRun('worker-limit');
      const secondsLeft = precision.limitSeconds - spentSeconds - meter.activeSeconds;
      const allocation = allocate(run, asked, device.catalog, secondsLeft, wholeWorkers);
      if (allocation.cells.length === 0) return toRun('time-limit');
      meter.startSharpening(open, allocation.seconds);
      const replicates = nextReplicates(run, lacking > 0 ? lacking : WORKERS_PER_STEP, allocation);
      const observer = {
        timed: () => meter.tick(rounds.finished),
        paused: () => meter.enter('paused'),
        streamed: (fraction: number) => meter.stream(fraction),
      };
      await rounds.time(replicates, observer, allocation.cells);
    }
  } catch (error) {
    failHungCells(error, cells);
    const stopped = signal?.aborted ? toRun('cancelled') : toRun('failed', messageOf(error));
    open = stopped.samples.length > 0 ? questions(stopped, precision.percent).length : 0;
    return toRun(stopped.sharpenings!.at(-1)!.outcome, stopped.error);
  }
}

/** A press of Sharpen. Throws `InputError` for a Run that cannot go on here, and else returns a Run. */
export async function sharpen(
  run: Run,
  precision: Precision,
  device: Device,
  options: MeasureOptions = {},
): Promise<Run> {
  const refuse = (reason: string): never => {
    throw new InputError(`This Run cannot be sharpened. ${reason}`);
  };
  const reason = whyNotSharpenable(run, device);
  if (reason) refuse(reason);
  const isOptimised = await withWorkers(device, 1, options.signal, ([w]) => w.wasmIsOptimised());
  if (isOptimised === run.warnings.some(({ kind }) => kind === 'unoptimised-wasm')) {
    refuse(
      'The browser now optimises WebAssembly differently, so new timings would not match the old. ' +
        'Opening or closing the developer tools causes this.',
    );
  }
  return addWorkers(run, precision, device, options, { wholeWorkers: wholeWorkersAfterLook(run) });
}
