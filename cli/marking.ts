/** Runs students' code in a browser, and starts another whenever that code brings it down. */
import type { Outcome, Task } from '#features/labs/attempt.ts';
import { crashedOutcome, taskKey } from '#features/labs/homework/marking.ts';
import { isBrowserLost, type Session } from './browsers/session.ts';
import { Interruption } from './exit-codes.ts';
import { progressBar } from './terminal/output.ts';

export async function runTasks(
  tasks: Task[],
  seed: string,
  inNewBrowser: (work: (session: Session) => Promise<void>) => Promise<void>,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const crashedOnce = new Set<Task>();
  const showProgress = progressBar('Marking');
  while (outcomes.size < tasks.length) {
    // It is noted here, since the error that comes out of the browser has been reworded for the user.
    let crashed: Task | undefined;
    await inNewBrowser(async (session) => {
      for (const task of tasks.slice(outcomes.size)) {
        showProgress(outcomes.size / tasks.length, `${outcomes.size} of ${tasks.length} solutions`);
        try {
          const outcome = await session.perform('mark', { task, seed }, { slowestPollMs: 80 });
          outcomes.set(taskKey(task), outcome);
        } catch (error) {
          if (isBrowserLost(error)) crashed = task;
          throw error;
        }
      }
    }).catch((error: unknown) => {
      if (!crashed || error instanceof Interruption) throw error;
      if (crashedOnce.has(crashed)) outcomes.set(taskKey(crashed), crashedOutcome(2));
      crashedOnce.add(crashed);
    });
  }
  return outcomes;
}
