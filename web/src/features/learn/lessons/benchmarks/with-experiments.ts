import type { Remote } from 'comlink';
import { callWorker } from '#worker/call.ts';
import type { Experiments } from './worker.ts';

export function withExperiments<T>(
  signal: AbortSignal,
  work: (experiments: Remote<Experiments>) => Promise<T>,
): Promise<T> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return callWorker(worker, work, signal);
}
