/** What each page last showed, in IndexedDB, a key for each source. A saved Run is only named here, so deleting it is final. */
import { createStore, del, get, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import { readAnalysisFile, toAnalysisFile } from '#core/import/analysis-file.ts';
import type { Source } from '#core/import/source.ts';
import { findRun } from './run-store.ts';

const store = createStore('cipherbench-shown', 'sources');

const entrySchema = v.object({
  version: v.literal(1),
  shownAtMs: v.number(),
  held: v.union([
    v.object({ name: v.string(), savedRunIds: v.array(v.string()) }),
    v.object({ file: v.unknown() }),
  ]),
});
type Entry = v.InferOutput<typeof entrySchema>;

export async function storeShown(key: string, source: Source | null): Promise<void> {
  if (!source) return del(key, store);
  const ids = source.kind === 'runs' ? source.runs.map(({ id }) => id) : [];
  const areSaved =
    ids.length > 0 &&
    (await Promise.all(ids.map((id) => findRun(id).catch(() => null)))).every(Boolean);
  const held = areSaved
    ? { name: source.name, savedRunIds: ids }
    : { file: toAnalysisFile({ sources: [source], choices: {}, notes: [] }) };
  return set(key, { version: 1, shownAtMs: Date.now(), held } satisfies Entry, store);
}

async function sourceOf({ held }: Entry): Promise<Source | undefined> {
  if ('file' in held) return readAnalysisFile(held.file).sources[0];
  const runs = (await Promise.all(held.savedRunIds.map(findRun))).filter((run) => run !== null);
  return runs.length > 0 ? { name: held.name, kind: 'runs', runs } : undefined;
}

/** Oldest first. What cannot be read is counted, and left where it is. */
export async function listShown(
  prefix: string,
): Promise<{ shown: [key: string, source: Source][]; unreadable: number }> {
  const own = (await keys<string>(store)).filter((key) => key.startsWith(prefix));
  const outcomes = await Promise.allSettled(
    own.map(async (key) => {
      const entry = v.parse(entrySchema, await get(key, store));
      return { key, entry, source: await sourceOf(entry) };
    }),
  );
  const found = outcomes.flatMap((outcome) =>
    outcome.status === 'fulfilled' ? outcome.value : [],
  );
  found.sort((a, b) => a.entry.shownAtMs - b.entry.shownAtMs);
  return {
    shown: found.flatMap(({ key, source }) => (source ? [[key, source]] : [])),
    unreadable: own.length - found.length,
  };
}
