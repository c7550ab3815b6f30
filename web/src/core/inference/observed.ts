/** What a job saw besides its time, such as a stall, as an estimate. */
import { groupBy } from '#core/collections.ts';
import type { Sample } from '#core/run/run.ts';
import { median, type Estimate } from '#core/stats/descriptive.ts';
import { estimateFromLogs } from './comparison.ts';

type Field = 'stallNs' | 'firstChunkNs' | 'heldBytes';

function valuesOf(samples: Sample[], field: Field): number[] {
  return samples.flatMap((sample) => sample[field] ?? []);
}

/** The geometric mean of the workers' medians. A median leaves out what the page itself was doing. */
export function usualOf(samples: Sample[], field: Field): Estimate | null {
  const byWorker = [...groupBy(samples, ({ worker }) => worker).values()]
    .map((own) => valuesOf(own, field))
    .filter(({ length }) => length > 0);
  return byWorker.length > 0
    ? estimateFromLogs(byWorker.map((own) => Math.log(median(own))))
    : null;
}

export function mostOf(samples: Sample[], field: Field): number | null {
  const values = valuesOf(samples, field);
  return values.length > 0 ? values.reduce((most, value) => Math.max(most, value)) : null;
}
