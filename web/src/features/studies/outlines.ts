import type { Run } from '#core/run/run.ts';

/** For each study, how many claims its code tests, and the results that its file in `content/` introduces. */
export const OUTLINES: Record<string, { claimCount: number; results: string[] }> = {
  'aead-anova': { claimCount: 8, results: ['means', 'spreads', 'table-4'] },
  'aead-speed': { claimCount: 6, results: ['throughput'] },
  'aes-modes': { claimCount: 11, results: ['throughput', 'times'] },
  'openssl-ciphers': { claimCount: 16, results: ['times', 'ratios'] },
  gscm: { claimCount: 10, results: ['sweep', 'gain', 'memory', 'ghash', 'projection'] },
};

/** The id of the study that timed all of these Runs, if one did. */
export function studyBehind(runs: Run[]): string | undefined {
  const isOf = (id: string): boolean => runs.every(({ plan }) => plan.name === id);
  return runs.length > 0 ? Object.keys(OUTLINES).find(isOf) : undefined;
}
