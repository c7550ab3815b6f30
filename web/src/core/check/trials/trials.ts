import { ATTACKER_TRIALS } from './attacker.ts';
import type { Bench } from './bench.ts';
import { CALLER_TRIALS } from './caller.ts';

/** An adapter says so where its library refuses some length, which is a limit and no wrong answer. */
function isRefusal(error: unknown): boolean {
  return error instanceof Error && (error.name === 'UnsupportedError' || isRefusal(error.cause));
}

/**
 * The trials take turns, a case at a time, so that a short allowance reaches some of each. Gives what
 * was covered, and throws at the first fault.
 */
export async function runTrials(bench: Bench, allowanceMs: number): Promise<string[]> {
  const trials = { ...(bench.cipher.kind === 'aead' && ATTACKER_TRIALS), ...CALLER_TRIALS };
  const waiting = new Map(Object.entries(trials).map(([name, trial]) => [name, trial(bench)]));
  const [begun, finished] = [new Set<string>(), new Set<string>()];
  const endMs = performance.now() + allowanceMs;
  do {
    for (const [name, cases] of waiting) {
      try {
        const { done } = await cases.next();
        (done ? finished : begun).add(name);
        if (done) waiting.delete(name);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        waiting.delete(name);
      }
    }
  } while (waiting.size > 0 && performance.now() < endMs);
  return [...begun].map((name) => (finished.has(name) ? name : `${name} (in part)`));
}
