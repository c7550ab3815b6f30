import type { Remote } from 'comlink';
import type { analyst } from './analysis.worker.ts';

export type Analyst = Remote<typeof analyst>;

export function startAnalyst(): Worker {
  return new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
}
