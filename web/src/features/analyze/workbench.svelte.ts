/**
 * What has been opened on the Analyze page, each set of files under a key that the address holds.
 * Back and a reload therefore bring back the data that the address's choices were made for.
 */
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { SvelteMap } from 'svelte/reactivity';
import { readAnalysisFile, toAnalysisFile, type Opened } from '#core/import/analysis-file.ts';
import { runsIn, type Source } from '#core/import/source.ts';
import { InputError, messageOf } from '#core/input-error.ts';
import { drawSeed } from '#core/seed.ts';
import { keeper, storageProblem } from '#ui/state/keeper.svelte.ts';

/** The oldest make way, in storage and in memory. */
const MOST_KEPT = 10;

const store = createStore('cipherbench-analyses', 'opened');

class Workbench {
  readonly #opened = new SvelteMap<string, Opened | { problem: string }>();
  /** Why the latest data could not be stored, and so would not outlast a reload. */
  unkept = $state<string | null>(null);

  /** Undefined until `restore` has looked for it. */
  at(key: string): Opened | { problem: string } | undefined {
    return this.#opened.get(key);
  }

  async restore(key: string): Promise<void> {
    if (this.#opened.has(key)) return;
    try {
      const stored: unknown = await get(key, store);
      if (!stored)
        throw new InputError(
          'They were closed, made way for newer data, or were opened in another browser. Open the files again.',
        );
      const opened = readAnalysisFile(stored);
      this.#opened.set(key, {
        ...opened,
        sources: await Promise.all(opened.sources.map((source) => keeper.furthestIn(source))),
      });
    } catch (error) {
      this.#opened.set(key, {
        problem: error instanceof InputError ? messageOf(error) : storageProblem(error),
      });
    }
  }

  /** Resolves to the new key. Keys sort by age. */
  async keep(opened: Opened): Promise<string> {
    const key = `${Date.now().toString(36)}-${drawSeed().toString(36)}`;
    this.#opened.set(key, opened);
    for (const old of [...this.#opened.keys()].slice(0, -MOST_KEPT)) this.#opened.delete(old);
    try {
      await delMany((await keys(store)).slice(0, 1 - MOST_KEPT), store);
      await set(key, toAnalysisFile(opened), store);
      this.unkept = null;
    } catch (error) {
      this.unkept = storageProblem(error);
    }
    return key;
  }

  /** Forgets what this tab has had open, and leaves other tabs' data alone. */
  async closeAll(): Promise<void> {
    const own = [...this.#opened.keys()];
    this.#opened.clear();
    this.unkept = null;
    // Where storage is blocked, it holds nothing to forget.
    await delMany(own, store).catch(() => undefined);
  }
}

export const workbench = new Workbench();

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
