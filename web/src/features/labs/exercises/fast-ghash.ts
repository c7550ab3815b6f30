import { ghash as reference } from '@noble/ciphers/_polyval.js';
import type { Exercise } from '../lab.ts';

/** The goal is 10. Passing at half of that keeps a busy machine from failing code that meets it. */
export const GHASH_RACE = {
  messageBytes: 8192,
  passingRatio: 5,
  libraries: ['rustcrypto', 'noble', 'ghash-4k'],
};

export const fastGhash: Exercise = {
  helpers: [],
  stages: [
    {
      id: 'right',
      passesAtStart: true,
      async run({ bytes, ask }) {
        for (const count of [1, 2, 0, 33, 512]) {
          const [h, data] = [bytes(16), bytes(16 * count)];
          (await ask('ghash', { h, data })).expect(reference(data, h));
        }
      },
    },
    {
      id: 'fast',
      isTimed: true,
      run: ({ race }) => race('ghash'),
    },
  ],
};
