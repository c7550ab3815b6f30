import * as v from 'valibot';
import type { Source } from '#core/import/source.ts';
import { keeper, storageProblem } from './keeper.svelte.ts';
import { Stored } from './stored.svelte.ts';

/** The pages that have kept anything, so that a first visit need not fetch the code that reads it. */
const hasKept = new Stored('cipherbench-shown', v.record(v.string(), v.boolean()), {});

/** The Runs and other data behind a page's results, each in a named slot. They outlast the page and a reload. */
export class Shown {
  isRestoring = $state(false);
  /** Why they could not be stored, or brought back. */
  problem = $state<string | null>(null);
  #slots = $state.raw<[slot: string, source: Source][]>([]);
  #writing: Promise<unknown> = Promise.resolve();

  readonly entries = $derived(
    this.#slots.map(([slot, source]) => [slot, keeper.latestIn(source)] as const),
  );

  constructor(private readonly page: string) {
    if (hasKept.value[page]) void this.#restore();
  }

  at(slot: string): Source | undefined {
    return this.entries.find(([own]) => own === slot)?.[1];
  }

  /** Null empties the slot. */
  put(slot: string, source: Source | null): void {
    const others = this.#slots.filter(([own]) => own !== slot);
    this.#slots = source ? [...others, [slot, source]] : others;
    hasKept.update({ [this.page]: true });
    this.#writing = this.#writing
      .then(async () =>
        (await import('./shown-store.ts')).storeShown(`${this.page}/${slot}`, source),
      )
      .then(
        () => (this.problem = null),
        (error) => (this.problem = `A reload will close these results. ${storageProblem(error)}`),
      );
  }

  async #restore(): Promise<void> {
    this.isRestoring = true;
    try {
      const prefix = `${this.page}/`;
      const { shown, unreadable } = await (await import('./shown-store.ts')).listShown(prefix);
      const slots = await Promise.all(
        shown.map(async ([key, source]): Promise<[string, Source]> => [
          key.slice(prefix.length),
          await keeper.furthestIn(source),
        ]),
      );
      if (unreadable > 0)
        this.problem = 'Some earlier results could not be read, and are left out.';
      this.#slots = [...slots.filter(([slot]) => !this.at(slot)), ...this.#slots];
    } catch (error) {
      this.problem = `The last results could not be brought back. ${storageProblem(error)}`;
    }
    this.isRestoring = false;
  }
}
