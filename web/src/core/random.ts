import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** A seeded source, so that a run's order can be repeated. Not for keys. */
export class Random {
  readonly #generator: ReturnType<typeof mersenne>;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  /** From 0 up to but not including `count`. */
  below(count: number): number {
    return uniformInt(this.#generator, 0, count - 1);
  }

  /** Between 0 and 1, and never either. */
  fraction(): number {
    return (this.below(2 ** 30) + 0.5) / 2 ** 30;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      [order[last], order[pick]] = [order[pick]!, order[last]!];
    }
    return order;
  }
}
