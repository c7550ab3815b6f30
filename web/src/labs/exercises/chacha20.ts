import { chacha20 as reference } from '@noble/ciphers/chacha.js';
import type { Lab } from '../lab.ts';

type Words = [number, number, number, number];

/** The quarter round backwards, so that a stage can draw an answer and work out its question. */
function beforeQuarterRound([a, b, c, d]: Words): Words {
  const right = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));
  for (const [bitsOfB, bitsOfD] of [
    [7, 8],
    [12, 16],
  ] as const) {
    b = right(b, bitsOfB) ^ c;
    c = (c - d) | 0;
    d = right(d, bitsOfD) ^ a;
    a = (a - b) | 0;
  }
  return [a >>> 0, b >>> 0, c >>> 0, d >>> 0];
}

export const chacha20: Lab = {
  id: 'chacha20',
  title: 'ChaCha20',
  kind: 'Build it',
  summary: 'Build a whole modern cipher from addition, rotation and XOR.',
  minutes: 45,
  lesson: 'chacha20',
  brief: [
    'ChaCha20 (RFC 8439) stirs 16 words of 32 bits, and uses the result as 64 bytes of keystream. It has no tables, so plain code for it is fast and takes the same time for every key.',
    'JavaScript’s bit operators give signed numbers. `word >>> 0` makes one unsigned again, and also cuts a sum to 32 bits.',
  ],
  helpers: [],
  starter: `/** Returns the four new words, as unsigned numbers. */
function quarterRound(a, b, c, d) {
  return [a, b, c, d];
}

/** Returns 64 bytes of keystream. The key has 32 bytes and the nonce 12. */
function block(key, counter, nonce) {
  return repeat(0, 64);
}

/** Returns the ciphertext. The first block has this counter. */
function encrypt(key, counter, nonce, message) {
  return message;
}
`,
  stages: [
    {
      id: 'quarter-round',
      title: 'The quarter round',
      task: 'Write `quarterRound(a, b, c, d)`. It takes four steps: add b to a, XOR a into d, and rotate d left by 16; add d to c, XOR c into b, and rotate b left by 12; and then those two again, with rotations of 8 and 7.',
      hints: [
        'A rotation to the left by n is `(word << n) | (word >>> (32 - n))`. Mind the three signs in `>>>`.',
        'If a result is negative, or above 4,294,967,295, it lacks its `>>> 0`.',
      ],
      async run({ bytes, ask }) {
        for (let round = 0; round < 60; round++) {
          const after = [...new Uint32Array(bytes(16).buffer)] as Words;
          const [a, b, c, d] = beforeQuarterRound(after);
          (await ask('quarterRound', { a, b, c, d })).expect(after);
        }
      },
    },
    {
      id: 'block',
      title: 'One block of keystream',
      task: 'Write `block(key, counter, nonce)`. The 16 words are the text “expand 32-byte k”, the key, the counter and the nonce, each word with its lowest byte first. Ten times, apply the quarter round to the words (0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15), and then to (0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14). Last, add each starting word to its result, and write the words out as bytes.',
      hints: [
        'A `DataView` reads and writes words: `view.getUint32(4 * i, true)` has the lowest byte first.',
        'Keep a copy of the starting words. Without the last addition, anyone could run the rounds backwards and read the key.',
      ],
      async run({ bytes, below, ask }) {
        for (const counter of [0, 1, 0x7f818283, below(2 ** 31)]) {
          const [key, nonce] = [bytes(32), bytes(12)];
          (await ask('block', { key, counter, nonce })).expect(
            reference(key, nonce, new Uint8Array(64), undefined, counter),
          );
        }
      },
    },
    {
      id: 'encrypt',
      title: 'Encrypt a message',
      task: 'Write `encrypt(key, counter, nonce, message)`. Each 64 bytes are XORed with the block of the next counter.',
      hints: [
        '`blocks(message, 64)` cuts the message. The last piece may be short, so cut its keystream to fit.',
      ],
      async run({ bytes, below, ask }) {
        for (const length of [64, 1, 63, 65, 128, 150, 0]) {
          const [key, counter, nonce, message] = [
            bytes(32),
            // The second block's counter carries into another byte.
            255 + 256 * below(4),
            bytes(12),
            bytes(length),
          ];
          (await ask('encrypt', { key, counter, nonce, message })).expect(
            reference(key, nonce, message, undefined, counter),
          );
        }
      },
    },
  ],
};
