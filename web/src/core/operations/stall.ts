/** How long a call keeps the thread that makes it from doing anything else. */
import type { Awaitable } from '#core/catalog/engine.ts';
import type { JobContext } from './operation.ts';

/** Asks for one turn of the event loop after another until `work` is done, and gives the longest wait. */
export async function longestStallNs(
  work: () => Awaitable<unknown>,
  { nowNs, stepNs }: JobContext['clock'],
): Promise<number> {
  const { port1, port2 } = new MessageChannel();
  const nextTurn = (): Promise<unknown> =>
    new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(null);
    });
  // Whatever was waiting goes first.
  await nextTurn();
  let [longestNs, lastNs, isDone] = [stepNs / 2, nowNs(), false];
  const working = (async () => work())();
  const finish = (): void => void (isDone = true);
  working.then(finish, finish);
  do {
    await nextTurn();
    const turnNs = nowNs();
    [longestNs, lastNs] = [Math.max(longestNs, turnNs - lastNs), turnNs];
  } while (!isDone);
  port1.close();
  await working;
  return Math.round(longestNs);
}
