import { cbc } from '@noble/ciphers/aes.js';
import { Oracle, type Lab } from '../lab.ts';
import { UNPADDED } from '../sandbox/helpers.ts';
import { secretText } from './secrets.ts';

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
        for (let round = 0; round < 3; round++) {
          const [key, iv, text] = [trial.bytes(16), trial.bytes(16), secretText(trial, 16)];
          const block = cbc(key, iv, UNPADDED).encrypt(text);
          (await trial.ask('lastByte', { hasValidPadding: service(key, 300), iv, block })).expect(
            text[15],
          );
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
      async run({ bytes, ask }) {
        // Between them, these put the false answer first in any order of search.
        for (const ending of [
          [2, 2],
          [2, 1],
          [3, 3, 3],
          [2, 0x43],
          [2, 0x44],
        ]) {
          const [key, iv, text] = [bytes(16), bytes(16), bytes(16)];
          text.set(ending, 16 - ending.length);
          const inputs = {
            hasValidPadding: service(key, 300),
            iv,
            block: cbc(key, iv, UNPADDED).encrypt(text),
          };
          (await ask('lastByte', inputs)).expect(
            text[15],
            'Two changes of this IV give valid padding.',
          );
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
      async run({ bytes, ask }) {
        const [key, iv, text] = [bytes(16), bytes(16), bytes(16)];
        const block = cbc(key, iv, UNPADDED).encrypt(text);
        (await ask('readBlock', { hasValidPadding: service(key, 4200), iv, block })).expect(text);
      },
    },
    {
      id: 'message',
      title: 'Read a message on a budget',
      task: 'Write `readMessage(hasValidPadding, iv, ciphertext)`. The message is lower-case letters and spaces, and fills three blocks with its padding. You have only 2,200 queries.',
      hints: [
        'Each block is read as before, with the block ahead of it as its IV.',
        'A blind search takes about 128 queries a byte. Search by the plaintext’s value, and try the likely ones first: letters, the space, and 1 to 16.',
      ],
      async run(trial) {
        const [key, iv, message] = [
          trial.bytes(16),
          trial.bytes(16),
          secretText(trial, 38 + trial.below(8)),
        ];
        const ciphertext = cbc(key, iv).encrypt(message);
        (
          await trial.ask('readMessage', { hasValidPadding: service(key, 2200), iv, ciphertext })
        ).expect(message);
      },
    },
  ],
};
