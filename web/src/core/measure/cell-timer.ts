/** The worker's half of measuring: it holds jobs, warms them up and times batches on request. */
import { messageOf } from '#core/input-error.ts';
import { UnsupportedError } from '#core/catalog/engine.ts';
import { cellKey, type Cell } from '#core/plan/plan.ts';
import { isProblem, nsPerOp, type CellProblem } from '#core/run/run.ts';
import { timeBatch, timeOnce, type Batch } from './batch.ts';
import type { Job } from '#core/operations/operation.ts';
import type { Clock } from './clock.ts';
import { LONG_OPERATION_NS, scaleUp, warmUpCellFor, WarmUp } from './warm-up.ts';

export type Outcome<T> = T | CellProblem;

export interface Checksum {
  checksum: number | null;
}

export interface CellToPrepare extends Cell {
  /** Its `settledNs` in an earlier worker. */
  knownNs?: number;
}

export interface Prepared {
  nsPerOp: number;
  /** The time of one operation of its warm-up, once that had settled. */
  settledNs: number;
}

export function problemFrom(error: unknown): CellProblem {
  if (error instanceof UnsupportedError) return { kind: 'unavailable', reason: error.message };
  const message = messageOf(error);
  const outOfMemory = /allocation fail|out of memory|invalid (typed )?array/i.test(message);
  return { kind: 'failed', reason: outOfMemory ? `Out of memory (${message})` : message };
}

/** Calibration plants a known slowdown: for each call that counts, `extraCalls` more that do not. */
function withExtraCalls(job: Job, { extraCalls }: Cell & { extraCalls?: number }): Job {
  if (!extraCalls) return job;
  const { granularity = 1 } = job;
  let owed = 0;
  return {
    ...job,
    run(iterations) {
      owed += iterations * extraCalls;
      const paid = Math.round(owed / granularity) * granularity;
      owed -= paid;
      return job.run(iterations + paid);
    },
  };
}

/** A cell and its job. The first error ends it, and is its answer from then on. */
class TimedCell {
  job?: Job;
  problem?: CellProblem;
  /** From its last batch; sizes the next. */
  expectedNsPerOp: number | null = null;

  constructor(
    readonly cell: CellToPrepare,
    private readonly timer: CellTimer,
    private readonly index = 0,
  ) {}

  async attempt<T>(use: (job: Job) => Promise<T>): Promise<Outcome<T>> {
    if (this.problem) return this.problem;
    this.timer.announce(this.index);
    try {
      return await use(
        (this.job ??= withExtraCalls(await this.timer.createJob(this.cell), this.cell)),
      );
    } catch (error) {
      return (this.problem = problemFrom(error));
    }
  }

  time(): Promise<Outcome<Batch>> {
    return this.attempt(async (job) => {
      await job.ready?.();
      const batch = await timeBatch(job, this.timer.clock, this.expectedNsPerOp);
      // Growing slowly keeps one interrupted batch from making the next one short.
      this.expectedNsPerOp = Math.min(nsPerOp(batch), (this.expectedNsPerOp ?? Infinity) * 1.1);
      return batch;
    });
  }

  checksum(): Promise<Outcome<Checksum>> {
    return this.attempt(async (job) => ({ checksum: (await job.checksum?.()) ?? null }));
  }

  /** Memory is slow when first used, so one batch is run and thrown away, unless the job has a quicker way. */
  async touchMemory(projectedNs: number): Promise<void> {
    await this.attempt(async (job) => {
      if (!job.touchMemory || projectedNs < LONG_OPERATION_NS) return void (await this.time());
      await job.touchMemory();
      this.expectedNsPerOp = projectedNs;
    });
  }
}

export class CellTimer {
  /** By the key of each cell that has been warmed up. */
  readonly #settledNs = new Map<string, number>();
  #prepared: TimedCell[] = [];

  constructor(
    readonly clock: Clock,
    readonly createJob: (cell: Cell) => Promise<Job>,
    /** Told the index of each cell that is about to run, so that one which hangs can be named. */
    readonly announce: (index: number) => void = () => {},
  ) {}

  /** Later calls name the cells by their index here. Those of an earlier call are released. */
  async prepare(cells: CellToPrepare[]): Promise<Outcome<Prepared>[]> {
    for (const { job } of this.#prepared) job?.release?.();
    const warmed = cells.map((cell, index) => new TimedCell(warmUpCellFor(cell), this, index));
    await this.#warmUp(warmed.filter(({ cell }) => !this.#settledNs.has(cellKey(cell))));

    // A cell that was warmed up at its own size keeps its job. The others start again at full size.
    this.#prepared = warmed.map((small, index) => {
      if (small.cell === cells[index] || small.problem) return small;
      small.job?.release?.();
      return new TimedCell(cells[index]!, this, index);
    });
    const kept = this.#prepared.filter(({ job }) => job);
    for (const [index, timed] of this.#prepared.entries()) {
      const projectedNs = scaleUp(warmed[index]!.expectedNsPerOp ?? 0, timed.cell);
      if (!timed.job) await timed.touchMemory(projectedNs);
    }
    // New jobs can make the compiler start again on code that all share, so the rest run once more.
    if (kept.length < cells.length) for (const timed of kept) await timed.time();
    return this.#prepared.map(({ problem, expectedNsPerOp }, index) => {
      const settledNs = this.#settledNs.get(cellKey(warmed[index]!.cell))!;
      return problem ?? { nsPerOp: expectedNsPerOp!, settledNs };
    });
  }

  async timeRound(order: number[]): Promise<Outcome<Batch>[]> {
    const batches: Outcome<Batch>[] = [];
    for (const index of order) batches.push(await this.#prepared[index]!.time());
    return batches;
  }

  /** With `timeSpan`, lets several workers get ready first and then start together. */
  async ready(index: number): Promise<void> {
    await this.#prepared[index]!.attempt(async (job) => job.ready?.());
  }

  timeSpan(index: number, spanNs: number): Promise<Outcome<Batch>> {
    const timed = this.#prepared[index]!;
    return timed.attempt((job) => timeBatch(job, this.clock, timed.expectedNsPerOp, spanNs));
  }

  async checksums(indices: number[]): Promise<Outcome<Checksum>[]> {
    const checksums: Outcome<Checksum>[] = [];
    for (const index of indices) checksums.push(await this.#prepared[index]!.checksum());
    return checksums;
  }

  /** Needs no `prepare`. */
  checksumOf(cell: Cell): Promise<Outcome<Checksum>> {
    return new TimedCell(cell, this).attempt(async (job) => {
      await job.run(1);
      return { checksum: (await job.checksum?.()) ?? null };
    });
  }

  /** Needs no `prepare`, and has no warm-up. */
  timeOnce(cell: Cell): Promise<Outcome<Batch>> {
    return new TimedCell(cell, this).attempt((job) => timeOnce(job, this.clock));
  }

  /** Taking turns gives the compiler time for one job while the others run. */
  async #warmUp(cold: TimedCell[]): Promise<void> {
    let warming = cold.map((timed) => ({ timed, warmUp: new WarmUp(timed.cell.knownNs) }));
    while (warming.length > 0) {
      for (const { timed, warmUp } of warming) {
        const batch = await timed.time();
        if (!isProblem(batch)) warmUp.record(nsPerOp(batch), this.clock.nowNs());
        if (warmUp.settled) this.#settledNs.set(cellKey(timed.cell), warmUp.bestNs);
      }
      warming = warming.filter(({ timed, warmUp }) => !timed.problem && !warmUp.settled);
    }
  }
}
