/** Repeats a plan in one or more places, on the page and from the command line alike. */
import type { Random } from '#core/random.ts';

export interface Turn<Place> {
  place: Place;
  /** Which of this place's runs it is, from 0. */
  repeat: number;
  /** Among all the turns, from 1. */
  number: number;
}

/**
 * Every place runs once before any runs again, in a new `random` order each time, so that drift falls on all
 * of them alike. A place whose turn resolves to false gets no more.
 */
export async function takeTurns<Place>(
  places: Place[],
  { repeats, random, signal }: { repeats: number; random?: Random; signal: AbortSignal },
  take: (turn: Turn<Place>) => Promise<boolean>,
): Promise<void> {
  const finished = new Set<Place>();
  let number = 0;
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const place of random?.shuffled(places) ?? places) {
      number++;
      if (signal.aborted) return;
      if (!finished.has(place) && !(await take({ place, repeat, number }))) finished.add(place);
    }
  }
}
