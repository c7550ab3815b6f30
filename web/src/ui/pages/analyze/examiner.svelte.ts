import { onDestroy } from 'svelte';
import type { Source } from '../../../core/import/source.ts';
import { messageOf } from '../../../core/input-error.ts';
import { connectWorker, type WorkerLink } from '../../../worker/call.ts';
import type { analyst } from './analysis.worker.ts';
import { startAnalyst } from './analyst.ts';
import type { Examination } from './examine.ts';
import type { Settings } from './settings.ts';

/** The latest examination of one set of sources. The one before it stays in view meanwhile. */
export class Examiner {
  examination = $state.raw<Examination>();
  problem = $state<string | null>(null);
  working = $state(false);

  #link: WorkerLink<typeof analyst> | null = null;
  #ending = new AbortController();

  /** Make it while a component starts; its worker ends with the component. */
  constructor() {
    onDestroy(() => this.#ending.abort());
  }

  /** An idle worker is used again, as it holds the parsed data. A busy one is replaced. */
  async examine(sources: Source[], settings: Settings): Promise<void> {
    const isFresh = this.working || !this.#link;
    if (isFresh) {
      this.#ending.abort();
      this.#ending = new AbortController();
      this.#link = connectWorker(startAnalyst(), this.#ending.signal);
    }
    const { signal } = this.#ending;
    this.working = true;
    try {
      const opened = isFresh ? sources : undefined;
      this.examination = await this.#link!.call((remote) => remote.examine(settings, opened));
      this.problem = null;
    } catch (error) {
      if (signal.aborted) return;
      this.problem = messageOf(error);
    }
    this.working = false;
  }
}
