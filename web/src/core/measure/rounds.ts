/** The measuring loop. A round times every cell once, in a fresh seeded order. */
import { sum } from '#core/collections.ts';
import { messageOf } from '#core/input-error.ts';
import type { Download } from '#core/operations/operation.ts';
import { cellKey, contenderKey } from '#core/plan/plan.ts';
import type { Random } from '#core/random.ts';
import { isProblem, type CellProblem, type Run, type RunCell, type Sample } from '#core/run/run.ts';
import type { Batch } from './batch.ts';
import type { Outcome } from './cell-timer.ts';
import { withWorkers, type Device, type Workers } from './device.ts';
import { groupCells, PARALLEL_SPAN_NS, type Group, type Replicate } from './groups.ts';
import { OutputCheck, type Moment } from './outputs.ts';
import { warmUpCellFor } from './warm-up.ts';

interface RoundsObserver {
  prepared?(group: Group): void;
  timed?(group: Group): void;
  paused?(): void;
  streamed?(fraction: number): void;
}

/** Times one round of a group: its members at the given positions, in that order. */
type RoundTimer = (order: number[]) => Promise<Outcome<Batch>[]>;

/** All the workers' operations, over the time from the first start to the last finish. */
function mergeSpans(spans: Outcome<Batch>[]): Outcome<Batch> {
  const problem = spans.find(isProblem);
  if (problem) return problem;
  const batches = spans as Batch[];
  const startedAtMs = Math.min(...batches.map((batch) => batch.startedAtMs));
  const ends = batches.map((batch) => (batch.startedAtMs - startedAtMs) * 1e6 + batch.elapsedNs);
  const iterations = sum(batches.map((batch) => batch.iterations));
  return { ...batches[0], iterations, elapsedNs: Math.round(Math.max(...ends)), startedAtMs };
}

async function timeInParallel(workers: Workers, order: number[]): Promise<Outcome<Batch>[]> {
  const batches: Outcome<Batch>[] = [];
  for (const position of order) {
    await Promise.all(workers.map((worker) => worker.ready(position)));
    const spans = workers.map((worker) => worker.timeSpan(position, PARALLEL_SPAN_NS));
    batches.push(mergeSpans(await Promise.all(spans)));
  }
  return batches;
}

export class Rounds {
  redone = 0;
  readonly downloads = new Map<string, Download>();
  readonly #samples: Sample[];
  readonly #lastRoundByCell = new Map<number, number>();
  #chosen: number[] = [];
  #finishedBefore: number;
  readonly #startedMs: number;
  readonly #outputs: OutputCheck;
  #observer: RoundsObserver = {};

  /** Records a cell's failure in its `problem`. It can go on from an `earlier` Run of the same cells. */
  constructor(
    private readonly cells: RunCell[],
    private readonly device: Device,
    private readonly random: Random,
    private readonly signal?: AbortSignal,
    earlier: Pick<Run, 'samples' | 'durationMs'> = { samples: [], durationMs: 0 },
  ) {
    this.#startedMs = device.nowMs() - earlier.durationMs;
    device.watchStreams?.((fraction) => this.#observer.streamed?.(fraction));
    this.#outputs = new OutputCheck(device, signal);
    this.#samples = [...earlier.samples];
    this.#finishedBefore = earlier.samples.reduce((last, { round }) => Math.max(last, round), 0);
  }

  /** How many rounds are whole: every chosen cell that has not failed has been timed in them. */
  get finished(): number {
    const lastRounds = this.#liveCells().map((cell) => this.#lastRoundByCell.get(cell) ?? 0);
    return Math.max(this.#finishedBefore, lastRounds.length > 0 ? Math.min(...lastRounds) : 0);
  }

  /** Whole rounds only, and nothing from a cell that failed at any time. */
  get samples(): Sample[] {
    const { finished, cells } = this;
    return this.#samples.filter(({ round, cell }) => round <= finished && !cells[cell]!.problem);
  }

  async time(
    replicates: Replicate[],
    observer: RoundsObserver,
    chosen = [...this.cells.keys()],
  ): Promise<void> {
    this.#finishedBefore = this.finished;
    [this.#observer, this.#chosen] = [observer, chosen];
    await this.#outputs.learn(this.#liveCells().map((index) => this.cells[index]!));
    for (const replicate of replicates) {
      const groups = this.random.shuffled(groupCells(this.cells, this.#liveCells()));
      const inTurn = groups.filter(({ method }) => method === 'in-turn');
      if (inTurn.length > 0) await this.#timeInTurn(inTurn, replicate);
      for (const group of groups.filter(({ method }) => method !== 'in-turn')) {
        await this.#timeInOwnWorkers(group, replicate).catch((error) => this.#fail(group, error));
      }
    }
  }

  #liveCells(): number[] {
    return this.#chosen.filter((cell) => !this.cells[cell]!.problem);
  }

  /** A crash ends the run, unless there is only one cell that can have caused it. */
  #fail({ isolated, members }: Group, error: unknown): void {
    if (!isolated || this.signal?.aborted) throw error;
    this.cells[members[0]!]!.problem = { kind: 'failed', reason: messageOf(error) };
  }

  /** All are warmed up together. Then each builds its state in the memory that the last one freed. */
  #timeInTurn(groups: Group[], replicate: Replicate): Promise<void> {
    const warmUpCells = groups.map(({ members }) => warmUpCellFor(this.cells[members[0]!]!));
    const distinct = new Map(warmUpCells.map((cell) => [cellKey(cell), cell]));
    return withWorkers(this.device, 1, this.signal, async (workers) => {
      await workers[0].prepare([...distinct.values()]);
      for (const group of groups) await this.#prepareAndTime(group, replicate, workers);
    });
  }

  #timeInOwnWorkers(group: Group, replicate: Replicate): Promise<void> {
    const { device, signal } = this;
    if (group.method === 'new-worker') {
      const cell = this.cells[group.members[0]!]!;
      return this.#timeRounds(group, replicate, () =>
        withWorkers(device, 1, signal, async ([worker]) => [await worker.timeOnce(cell)]),
      );
    }
    return withWorkers(device, group.workers, signal, (workers) =>
      this.#prepareAndTime(group, replicate, workers),
    );
  }

  async #prepareAndTime(group: Group, replicate: Replicate, workers: Workers): Promise<void> {
    // Shuffled, so that no cell is always the first to be compiled or to get its memory.
    const members = this.random.shuffled(group.members);
    const cells = members.map((index) => this.cells[index]!);
    await Promise.all(workers.map((worker) => worker.prepare(cells)));
    const untimed = members.filter((cell) => !this.#lastRoundByCell.has(cell));
    await this.#checkOutputs(members, untimed, workers, 'before');
    this.#observer.prepared?.(group);
    await this.#timeRounds({ ...group, members }, replicate, (order) =>
      group.method === 'parallel' ? timeInParallel(workers, order) : workers[0].timeRound(order),
    );
    await this.#checkOutputs(members, members, workers, 'after');
  }

  /** Checks `some` of the cells that the workers have prepared. */
  async #checkOutputs(
    prepared: number[],
    some: number[],
    workers: Workers,
    moment: Moment,
  ): Promise<void> {
    for (const worker of workers) {
      const outcomes = await worker.checksums(some.map((cell) => prepared.indexOf(cell)));
      outcomes.forEach((outcome, at) => {
        const cell = this.cells[some[at]!]!;
        this.#reject(cell, this.#outputs.problemIn(cell, outcome, moment));
      });
    }
  }

  /** The control runs the same code as its original, so the two fail together. */
  #reject(cell: RunCell, problem: CellProblem | null): void {
    if (!problem) return;
    for (const copy of this.cells) if (cellKey(copy) === cellKey(cell)) copy.problem ??= problem;
  }

  async #timeRounds(group: Group, { worker, rounds }: Replicate, timer: RoundTimer): Promise<void> {
    const { members } = group;
    for (const round of rounds) {
      if (members.every((cell) => this.cells[cell]!.problem)) return;
      const order = this.random.shuffled([...members.keys()]);
      const outcomes = await this.#whileVisible(() => timer(order));
      outcomes.forEach((outcome, at) => this.#record(members[order[at]!]!, round, worker, outcome));
      this.#observer.timed?.(group);
    }
  }

  /** A hidden tab is throttled, so a round that one touched is thrown away and timed again. */
  async #whileVisible<T>(time: () => Promise<T>): Promise<T> {
    const { visibility } = this.device;
    for (; ; this.redone++) {
      if (visibility.isHidden()) {
        this.#observer.paused?.();
        await visibility.whenVisible();
      }
      this.signal?.throwIfAborted();
      const timesHidden = visibility.timesHidden();
      const result = await time();
      this.signal?.throwIfAborted();
      if (visibility.timesHidden() === timesHidden) return result;
    }
  }

  #record(cell: number, round: number, worker: number, outcome: Outcome<Batch>): void {
    if (isProblem(outcome)) {
      return this.#reject(this.cells[cell]!, outcome);
    }
    const { iterations, elapsedNs, startedAtMs, download, observed } = outcome;
    const atMs = Math.round(startedAtMs - this.#startedMs);
    this.#samples.push({ cell, round, worker, iterations, elapsedNs, atMs, ...observed });
    this.#lastRoundByCell.set(cell, round);
    if (download) this.downloads.set(contenderKey(this.cells[cell]!), download);
  }
}
