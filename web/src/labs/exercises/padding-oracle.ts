import { cbc } from '@noble/ciphers/aes.js';
import { Oracle, type Lab, type Trial } from '../lab.ts';
import { UNPADDED } from '../sandbox/helpers.ts';
import { secretText, shuffledText } from './secrets.ts';

function service(key: Uint8Array, budget: number): Oracle {
  return new Oracle(budget, (iv, ciphertext) => {
    if (iv.length !== 16 || ciphertext.length === 0 || ciphertext.length % 16) {
      throw new RangeError('The service needs an IV of 16 bytes, and one or more whole blocks.');
    }
    const text = cbc(key, iv, UNPADDED).decrypt(ciphertext);
    const count = text.at(-1)!;
    return count >= 1 && count <= 16 && text.slice(-count).every((byte) => byte === count);
  });
}

/**
 * Asks for one block. `validWith` is the byte that a search of the IV must reach, for the last byte and for
 * the one before. A search that stops one short of either end would otherwise fail only now and then.
 */
function blockInputs(
  { bytes }: Trial,
  text: Uint8Array,
  budget: number,
  validWith?: number,
): Record<string, unknown> {
  const [key, iv] = [bytes(16), bytes(16)];
  if (validWith !== undefined) {
    for (const count of [1, 2]) iv[16 - count] = validWith ^ text[16 - count]! ^ count;
  }
  return { hasValidPadding: service(key, budget), iv, block: cbc(key, iv, UNPADDED).encrypt(text) };
}

export const paddingOracle: Lab = {
  id: 'padding-oracle',
  title: 'The padding oracle',
  kind: 'Break it',
  summary: 'Decrypt CBC from yes-or-no answers, on a budget of queries.',
  minutes: 60,
  lesson: 'padding-oracle',
  brief: [
    'A service decrypts any CBC ciphertext under its secret key, and says only whether the padding was valid. `await hasValidPadding(iv, ciphertext)` gives `true` or `false`.',
    'The service XORs the IV that you send into the first decrypted block. So if you send one block, you can flip any bit of its plaintext, and ask whether the result ends in 01, or 02 02, and so on.',
  ],
  helpers: [],
  starter: `/** Returns the last byte of the block's plaintext, as a number. */
async function lastByte(hasValidPadding, iv, block) {
  console.log(await hasValidPadding(iv, block));
  return 0;
}

/** Returns all 16 bytes of the block's plaintext. */
async function readBlock(hasValidPadding, iv, block) {
  return repeat(0, 16);
}

/** Returns the message, without its padding. */
async function readMessage(hasValidPadding, iv, ciphertext) {
  return repeat(0, 0);
}
`,
  stages: [
    {
      id: 'last-byte',
      title: 'Read the last byte',
      task: 'Write `lastByte(hasValidPadding, iv, block)`, with at most 300 queries.',
      hints: [
        'Change only the IV’s last byte, until the service says yes. What is the last byte of the plaintext then, most likely?',
        'If XORing d into the IV’s last byte made the plaintext end in 01, the real byte is d XOR 01.',
      ],
      async run(trial) {
        for (const validWith of [undefined, undefined, 0x00, 0xff]) {
          const text = secretText(trial, 16);
          (await trial.ask('lastByte', blockInputs(trial, text, 300, validWith))).expect(text[15]);
        }
      },
    },
    {
      id: 'false-yes',
      title: 'Rule out a false yes',
      task: 'Make `lastByte` right for any plaintext, even one whose second last byte is 02.',
      hints: [
        'If the byte before is 02, a last byte of 02 is valid padding too.',
        'After a yes, change the IV’s second last byte and ask again. A padding of 01 does not care about that byte.',
      ],
      async run(trial) {
        // Between them, these put the false answer first in any order of search.
        for (const ending of [
          [2, 2],
          [2, 1],
          [3, 3, 3],
          [2, 0x43],
          [2, 0x44],
        ]) {
          const text = trial.bytes(16);
          text.set(ending, 16 - ending.length);
          for (const validWith of [0x00, 0xff]) {
            (await trial.ask('lastByte', blockInputs(trial, text, 300, validWith))).expect(
              text[15],
              'Two changes of this IV give valid padding.',
            );
          }
        }
      },
    },
    {
      id: 'block',
      title: 'Read a block',
      task: 'Write `readBlock(hasValidPadding, iv, block)`, with at most 4,200 queries. Its bytes can have any value.',
      hints: [
        'You know the last byte, so you can make it 02. Then search the byte before it until the service says yes.',
        'For the nth byte from the end, set all the later ones to n.',
      ],
      async run(trial) {
        // The first has both ends of a search, by the text, by the change to it, and by the IV.
        const edges = trial.bytes(16);
        edges.set([0x00, 0xff, 0xff ^ 14, 13]);
        const falseYes = [0x43, 0x44].map((last) => trial.bytes(16).with(14, 2).with(15, last));
        for (const [at, text] of [edges, ...falseYes].entries()) {
          const inputs = blockInputs(trial, text, 4200, at % 2 ? 0x00 : 0xff);
          (await trial.ask('readBlock', inputs)).expect(text);
        }
      },
    },
    {
      id: 'message',
      title: 'Read a message on a budget',
      task: 'Write `readMessage(hasValidPadding, iv, ciphertext)`. It is given four messages in turn. Each is lower-case letters and spaces, and fills three blocks with its padding. You have only 2,200 queries for each.',
      hints: [
        'Each block is read as before, with the block ahead of it as its IV.',
        'A blind search takes about 128 queries a byte. Search by the plaintext’s value, and try the likely ones first: letters, the space, and 1 to 16.',
      ],
      async run(trial) {
        for (const length of [45, 43, 40, 38]) {
          const [key, iv, message] = [
            trial.bytes(16),
            trial.bytes(16),
            shuffledText(trial, length),
          ];
          const ciphertext = cbc(key, iv).encrypt(message);
          const inputs = { hasValidPadding: service(key, 2200), iv, ciphertext };
          (await trial.ask('readMessage', inputs)).expect(message);
        }
      },
    },
  ],
};
