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

  /** Make it while a component starts; its worker ends with the component. */
  constructor() {
    onDestroy(() => this.#link?.end());
  }

  /** An idle worker is used again, as it holds the parsed data. A busy one is replaced. */
  async examine(sources: Source[], settings: Settings): Promise<void> {
    const idle = this.working ? null : this.#link;
    if (!idle) this.#link?.end();
    const link = (this.#link = idle ?? connectWorker<typeof analyst>(startAnalyst()));
    this.working = true;
    try {
      const opened = idle ? undefined : sources;
      this.examination = await link.call((remote) => remote.examine(settings, opened));
      this.problem = null;
    } catch (error) {
      if (link !== this.#link) return;
      this.problem = messageOf(error);
    }
    this.working = false;
  }
}
