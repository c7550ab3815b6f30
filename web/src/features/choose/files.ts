/** How to encrypt files, in sentences. */
import { countOf, formatBytes, formatEstimate, listOf } from '#core/format/text.ts';
import type { Repeats } from '#core/report/repeats.ts';
import { CHUNK_BYTES } from '#core/shipped/cobblestone.js';
import type { Candidate } from './candidates.ts';
import { costsInFlight, inFlightFor, lacksFiles, TOLERATED_SLOWDOWN } from './cost.ts';
import { LONGEST_TIMED_BYTES, TIMED_FILE_BYTES, type Usage } from './usage.ts';

export function filesText(pick: Candidate, usage: Usage, repeats: Repeats): string {
  const format = `Encrypt files as Cobblestone-256, a published format, in chunks of ${formatBytes(CHUNK_BYTES)}.`;
  if (lacksFiles(repeats)) {
    return `${format} This Run is older than that code, and timed messages of ${formatBytes(LONGEST_TIMED_BYTES)} in its place. Measure again to rank the libraries on it.`;
  }
  const timed = `Each library was timed in that code, and your files’ times are projected from one of ${formatBytes(TIMED_FILE_BYTES)}.`;
  const costs = costsInFlight(pick, usage, repeats);
  if (costs.length < 2) return `${format} ${timed}`;
  const times = costs.map(({ inFlight, time }) => `${formatEstimate(time, 'ns')} with ${inFlight}`);
  const slack = Math.round(100 * (TOLERATED_SLOWDOWN - 1));
  return (
    `${format} ${timed} The code keeps ${countOf(inFlightFor(pick, usage, repeats), 'chunk')} in flight, the fewest ` +
    `whose time was within ${slack}% of the best. For your average message, the files took ${listOf(times)}.`
  );
}
