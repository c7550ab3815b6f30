import { InputError } from '../../core/input-error.ts';

/** Two measurements at once would time each other, so the whole page shares one instrument. */
class Instrument {
  #busy = $state(false);

  get busy(): boolean {
    return this.#busy;
  }

  async use<T>(work: () => Promise<T>): Promise<T> {
    if (this.#busy) throw new InputError('Another measurement is running. Wait, or cancel it.');
    this.#busy = true;
    try {
      return await work();
    } finally {
      this.#busy = false;
    }
  }
}

export const instrument = new Instrument();
