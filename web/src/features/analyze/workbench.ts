/**
 * What has been opened on the Analyze page, each set of files in a slot that the address names. Back
 * and a reload therefore bring back the data that the address's choices were made for.
 */
import type { Opened } from '#core/import/analysis-file.ts';
import { runsIn, type Source } from '#core/import/source.ts';
import { drawSeed } from '#core/seed.ts';
import { Shown } from '#ui/state/shown.svelte.ts';

const MOST_KEPT = 10;

export const workbench = new Shown('analyze', MOST_KEPT);

/** They sort by age. */
export function newSlot(): string {
  return `${Date.now().toString(36)}-${drawSeed().toString(36)}`;
}

/** Runs and OpenSSL's output go together, so they gather. A table or a report starts afresh. */
export function gathered(open: Source[], added: Opened): Opened {
  const ids = runsIn(added.sources).map(({ id }) => id);
  const isReopened = (source: Source): boolean =>
    source.kind === 'runs' && source.runs.every(({ id }) => ids.includes(id));
  const startsAfresh =
    Object.keys(added.choices).length > 0 ||
    [...open, ...added.sources].some(({ kind }) => kind === 'delimited');
  const kept = startsAfresh ? [] : open.filter((source) => !isReopened(source));
  return { ...added, sources: [...kept, ...added.sources] };
}
