import { onDestroy } from 'svelte';
import { messageOf } from '../../core/input-error.ts';
import { instrument } from './instrument.svelte.ts';

/** A component's use of the instrument. It is cancelled when that component goes. */
export class Measurement {
  /** Why the last one failed. Cancelling is no failure. */
  error = $state<string | null>(null);
  #controller = $state.raw<AbortController | null>(null);

  constructor() {
    onDestroy(() => this.cancel());
  }

  get running(): boolean {
    return this.#controller !== null;
  }

  /** Null where the work threw. */
  async start<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | null> {
    if (this.running) return null;
    const { signal } = (this.#controller = new AbortController());
    this.error = null;
    try {
      return await instrument.use(() => work(signal));
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
      return null;
    } finally {
      this.#controller = null;
    }
  }

  cancel(): void {
    this.#controller?.abort();
  }
}
