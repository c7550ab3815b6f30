import type { Remote } from 'comlink';
import { callWorker } from '#worker/call.ts';
import type { statistician } from './anova.worker.ts';

export function askStatistician<T>(
  work: (remote: Remote<typeof statistician>) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return callWorker(
    new Worker(new URL('./anova.worker.ts', import.meta.url), { type: 'module' }),
    work,
    signal,
  );
}
