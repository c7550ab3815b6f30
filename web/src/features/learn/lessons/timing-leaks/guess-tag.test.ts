import { expect, test } from 'vitest';
import { bytesFor } from '../../lessons.test-support.ts';
import { COMPARISONS, guessTag, TAG_BYTES } from './guess-tag.ts';

const tag = bytesFor('tag', TAG_BYTES);

test.each([
  [true, COMPARISONS[0], 0, 1],
  [false, COMPARISONS[0], 5, 1],
  [true, COMPARISONS[0], 5, 2500],
  [false, COMPARISONS[1], 0, 1],
  [false, COMPARISONS[1], 5, 1e6],
])(
  'it is %s that the attack beats “%s” under noise of %i with %i timings',
  (wins, comparison, noiseTicks, timings) => {
    const guessed = guessTag({ tag, comparison, noiseTicks }, timings, 1).map(({ value }) => value);
    expect(guessed.join() === tag.join()).toBe(wins);
  },
);
