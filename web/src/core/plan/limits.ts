import { MAX_REPLICATES } from '#core/stats/max-replicates.ts';

const MIB = 2 ** 20;

/** A plan past one of these is refused before anything runs. Each factor has a limit of its own too. */
export const LIMITS = {
  cells: 4000,
  rounds: 1000,
  /** Runs of one plan, in each browser. */
  repeats: MAX_REPLICATES,
  /** Web Crypto holds two copies of each message that is waiting its turn. */
  queuedBytes: 32 * MIB,
  /** In one Run, however often it is sharpened. */
  freshWorkers: 200,
  durationSeconds: 3600,
} as const;

/**
 * Rounds are spread over fresh workers, so that no one compilation decides a result. Each worker is
 * a repeat, so more of them give narrower intervals, where there is time to start them.
 */
export const FRESH_WORKERS = { least: 6, most: 12 } as const;

/** A plan projected to take longer than this asks before it starts. */
export const LONG_RUN_SECONDS = 120;
