import { ghash as reference } from '@noble/ciphers/_polyval.js';
import type { Lab } from '../lab.ts';

/** The goal is 10. Passing at half of that keeps a busy machine from failing code that meets it. */
export const GHASH_RACE = {
  messageBytes: 8192,
  passingRatio: 5,
  libraries: ['rustcrypto', 'noble', 'ghash-4k'],
};

export const fastGhash: Lab = {
  id: 'fast-ghash',
  title: 'Make GHASH ten times faster',
  kind: 'Measure it',
  summary: 'Speed up working code, and race it against the libraries.',
  minutes: 45,
  lesson: 'gcm',
  brief: [
    '`ghash(h, data)` hashes whole blocks, with no block of lengths. The starter code is right, and slow. Make it ten times faster. You can start from your own code from the GHASH lab.',
    'It is timed by the same loop as every benchmark on this site, beside the starter code and three libraries. Each call has a new key, so any table that you build counts in your time.',
  ],
  helpers: [],
  starter: `function timesX(block) {
  const shifted = block.map((byte, i) => (byte >> 1) | (i > 0 ? block[i - 1] << 7 : 0));
  if (block[15] & 1) shifted[0] ^= 0xe1;
  return shifted;
}

function multiply(a, b) {
  let sum = new Uint8Array(16);
  for (let bit = 0; bit < 128; bit++) {
    if (a[bit >> 3] & (0x80 >> (bit % 8))) sum = sum.map((byte, i) => byte ^ b[i]);
    b = timesX(b);
  }
  return sum;
}

/** Returns 16 bytes. The length of data is a multiple of 16. */
function ghash(h, data) {
  let state = new Uint8Array(16);
  for (const block of blocks(data)) state = multiply(xor(state, block), h);
  return state;
}
`,
  stages: [
    {
      id: 'right',
      title: 'Keep it right',
      task: '`ghash(h, data)` must give the right hash, for one key after another.',
      hints: ['A table that was built for one key is wrong for the next.'],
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
      title: 'Win the race',
      task: `Make it ten times as fast as the starter code. Timings wander, so the stage passes from ${GHASH_RACE.passingRatio} times.`,
      hints: [
        'The starter makes about 200 new arrays for each block. Make none inside the loop.',
        'Keep a block in four variables of 32 bits. A shift is then four lines, and an XOR is four more.',
        'H times each power of x is the same for every block, so work those 128 out once. Then go further, and look up four or eight bits at a time.',
      ],
      isTimed: true,
      run: ({ race }) => race('ghash'),
    },
  ],
};
