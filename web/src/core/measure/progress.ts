import { countOf, formatDuration } from '#core/format/text.ts';
import type { OpenQuestions } from '#core/inference/questions.ts';
import type { Run } from '#core/run/run.ts';

export interface Progress {
  phase: 'checking' | 'piloting' | 'timing' | 'sharpening' | 'paused';
  finishedRounds: number;
  /** Null until the pilot has fixed it. */
  totalRounds: number | null;
  /** Null until sharpening starts. */
  openQuestions: number | null;
  /** The library whose download is keeping the checks waiting. */
  awaited: string | null;
  /** How much of its file a long stream has passed, while one is being timed. */
  streamed: number | null;
  /** From 0 to 1. */
  fraction: number;
  secondsLeft: number;
}

export function progressText(progress: Progress): string {
  const { phase, finishedRounds, totalRounds, openQuestions, awaited } = progress;
  const file =
    progress.streamed === null ? '' : `${Math.floor(100 * progress.streamed)}% through the file · `;
  const left = `${file}about ${formatDuration(progress.secondsLeft)} left`;
  if (awaited) return `Still downloading ${awaited}. The connection may be slow or lost`;
  if (phase === 'checking') return 'Checking each implementation’s output';
  if (phase === 'piloting') return 'Warming up, and working out how many rounds fit';
  if (phase === 'paused') return 'Paused until this tab is visible again';
  if (phase === 'timing') return `${finishedRounds} of ${totalRounds} rounds done · ${left}`;
  if (!openQuestions) return `Sharpening · ${left}`;
  return `Sharpening: ${countOf(openQuestions, 'comparison')} still to settle · ${left}`;
}

export interface MeasureOptions {
  /** Aborting ends the workers at once; the Run comes back `cancelled`, with its finished rounds. */
  signal?: AbortSignal;
  /** Called between rounds, a few times a second at most. `soFar` builds the Run up to now. */
  onProgress?: (progress: Progress, soFar: () => Run) => void;
  /** What sharpening tries to settle. By default, every pair of contenders that did the same work. */
  questions?: OpenQuestions;
}

/** Each report makes the page redraw, and on two cores a redraw competes with the worker. */
const REPORT_EVERY_MS = 250;
/** In the time left, the projection has the same weight as this many seconds of the real pace. */
const TRUST_SECONDS = 2;

export class ProgressMeter {
  #progress: Progress;
  #doneSeconds = 0;
  #spentSeconds = 0;
  #advancedMs = 0;
  #reportedMs: number;
  #activeMs = 0;

  constructor(
    private readonly nowMs: () => number,
    private projectedSeconds: number,
    private readonly report: (progress: Progress) => void,
  ) {
    this.#progress = {
      phase: 'checking',
      finishedRounds: 0,
      totalRounds: null,
      openQuestions: null,
      awaited: null,
      streamed: null,
      fraction: 0,
      secondsLeft: projectedSeconds,
    };
    this.#reportedMs = nowMs();
  }

  /** The time since it was made, without any for which the run was paused. */
  get activeSeconds(): number {
    const sinceMs = this.#progress.phase === 'paused' ? 0 : this.nowMs() - this.#reportedMs;
    return (this.#activeMs + sinceMs) / 1000;
  }

  enter(phase: Progress['phase']): void {
    this.#activeMs = this.activeSeconds * 1000;
    this.#progress = { ...this.#progress, phase };
    this.#reportedMs = this.nowMs();
    this.report(this.#progress);
  }

  waitFor(awaited: string | null): void {
    this.#progress = { ...this.#progress, awaited };
    this.enter('checking');
  }

  stream(streamed: number): void {
    this.#progress = { ...this.#progress, streamed };
    this.enter(this.#progress.phase);
  }

  startTiming(totalRounds: number, projectedSeconds: number): void {
    this.projectedSeconds = projectedSeconds;
    this.#advancedMs = this.nowMs();
    this.#progress = { ...this.#progress, totalRounds, secondsLeft: projectedSeconds };
    this.enter('timing');
  }

  /** Sharpening has no fixed length, so each look brings a new projection. */
  startSharpening(openQuestions: number, secondsLeft: number): void {
    this.projectedSeconds = this.activeSeconds + secondsLeft;
    this.#progress = { ...this.#progress, openQuestions };
    this.tick(this.#progress.finishedRounds);
  }

  /** A round of sharpening is done. */
  tick(finishedRounds: number): void {
    const { activeSeconds, projectedSeconds } = this;
    const fraction = Math.min(1, activeSeconds / projectedSeconds) || 0;
    const secondsLeft = Math.max(0, projectedSeconds - activeSeconds);
    const isDue = this.nowMs() - this.#reportedMs >= REPORT_EVERY_MS;
    this.#progress = { ...this.#progress, finishedRounds, fraction, secondsLeft, streamed: null };
    if (isDue || this.#progress.phase !== 'sharpening') this.enter('sharpening');
  }

  /** A step is done, which was projected to take `stepSeconds`. */
  advance(stepSeconds: number, finishedRounds: number): void {
    const nowMs = this.nowMs();
    const resumed = this.#progress.phase === 'paused';
    this.#spentSeconds += resumed ? stepSeconds : (nowMs - this.#advancedMs) / 1000;
    this.#advancedMs = nowMs;
    this.#doneSeconds += stepSeconds;
    const fraction = Math.min(1, this.#doneSeconds / this.projectedSeconds);
    const pace = (this.#spentSeconds + TRUST_SECONDS) / (this.#doneSeconds + TRUST_SECONDS);
    const secondsLeft = (1 - fraction) * this.projectedSeconds * pace;
    this.#progress = { ...this.#progress, finishedRounds, fraction, secondsLeft, streamed: null };
    if (resumed || nowMs - this.#reportedMs >= REPORT_EVERY_MS) this.enter('timing');
  }
}
