/** What the page and a student's worker say to each other, and the limits that both of them keep. */
import type { SpecialHelper } from './helpers.ts';

export const LIMITS = {
  codeCharacters: 100_000,
  stageSeconds: 5,
  /** For each worker of a race, which calls slow but sound code dozens of times. */
  raceSeconds: 20,
  /** A query is a trip to the page and back, which is not the student's time. */
  extraMsPerQuery: 3,
  /** Of one query, or one result. */
  valueBytes: 1_000_000,
  logLines: 200,
  logLineCharacters: 1000,
};

/** The global under which the script holds the student's code, as a function that gives its functions. */
export const STUDENT_GLOBAL = 'studentCode';

export interface Setup {
  helpers: SpecialHelper[];
  /** For the code's own random numbers. It says nothing of the secrets. */
  seed: Uint8Array;
  codeLines: number;
}

/** Stands for a service among a call's arguments. */
export interface OracleRef {
  oracle: number;
  budget: number;
}

export type ToStudent =
  /** It calls the function `times` times. With `chains`, each result is the next call's first argument. */
  | { kind: 'call'; name: string; given: unknown[]; times: number; chains: boolean }
  | { kind: 'answer'; query: number; value?: unknown; refusal?: string };

/** The code in the worker can forge any of these, so none is taken on trust. */
export type FromStudent =
  | { kind: 'started' }
  /** It comes before the end of a call that did not wait for the answer to a query on that line. */
  | { kind: 'unawaited'; line: number | null }
  | { kind: 'result'; value: unknown }
  | { kind: 'error'; message: string; line: number | null }
  | { kind: 'query'; query: number; oracle: number; given: unknown[] }
  | { kind: 'log'; text: string };
