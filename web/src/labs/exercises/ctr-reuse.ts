import { ctr } from '@noble/ciphers/aes.js';
import type { Lab, Trial } from '../lab.ts';
import { fromText } from '../sandbox/helpers.ts';
import { secretText } from './secrets.ts';

const MESSAGES = 60;
const MESSAGE_BYTES = 32;
const SPACE = 0x20;

function carelessSender({ bytes }: Trial): (message: Uint8Array) => Uint8Array {
  const [key, nonce] = [bytes(16), bytes(16)];
  return (message) => ctr(key, nonce).encrypt(message);
}

/** With a space and two different letters at each position, only one keystream fits. */
function telltaleMessages(trial: Trial): Uint8Array[] {
  for (;;) {
    const messages = Array.from({ length: MESSAGES }, () => secretText(trial, MESSAGE_BYTES));
    const columns = Array.from(
      { length: MESSAGE_BYTES },
      (_, at) => new Set(messages.map((one) => one[at])),
    );
    if (columns.every((column) => column.has(SPACE) && column.size > 2)) return messages;
  }
}

export const ctrReuse: Lab = {
  id: 'ctr-reuse',
  title: 'A reused CTR nonce',
  kind: 'Break it',
  summary: 'Read every message that shared a keystream, without knowing any of them.',
  minutes: 35,
  lesson: 'nonce-reuse',
  brief: [
    'A sender encrypts all its messages with AES in CTR mode, under one key and one nonce. So each ciphertext is its message XOR the same keystream.',
    'Every message is made of lower-case letters and spaces.',
  ],
  helpers: [],
  starter: `/** Returns the message of the target, which is no longer than the known one. */
function readWithKnown(knownMessage, knownCiphertext, target) {
  return target;
}

/** Returns the keystream's byte, given the byte at one position from each of many ciphertexts. */
function keystreamByte(column) {
  return 0;
}

/** Returns the messages, in order. All have the same length. */
function readAll(ciphertexts) {
  return ciphertexts;
}
`,
  stages: [
    {
      id: 'known',
      title: 'Use one known message',
      task: 'Write `readWithKnown(knownMessage, knownCiphertext, target)`.',
      hints: [
        'A message XOR its ciphertext is the keystream.',
        '`xor` needs equal lengths, so cut the keystream with `slice`.',
      ],
      async run(trial) {
        for (const length of [40, 10, 16, 33]) {
          const [encrypt, knownMessage, secret] = [
            carelessSender(trial),
            secretText(trial, 40),
            secretText(trial, length),
          ];
          const inputs = {
            knownMessage,
            knownCiphertext: encrypt(knownMessage),
            target: encrypt(secret),
          };
          (await trial.ask('readWithKnown', inputs)).expect(secret);
        }
      },
    },
    {
      id: 'column',
      title: 'Find one byte of keystream',
      task: `Write \`keystreamByte(column)\`. It gets the byte at one position from each of ${MESSAGES} ciphertexts, and no message is known. At least one of them hides a space.`,
      hints: [
        'There are only 256 candidates. What does a wrong one make of the column?',
        'Keep the candidate that turns every byte into a letter or a space. Taking the commonest byte for a space works often, but not always.',
      ],
      async run(trial) {
        const messages = telltaleMessages(trial);
        for (const [at, byte] of trial.bytes(MESSAGE_BYTES).with(-1, 0xff).with(-2, 0).entries()) {
          const column = Uint8Array.from(messages, (message) => message[at]! ^ byte);
          (await trial.ask('keystreamByte', { column })).expect(byte);
        }
        const [byte] = trial.bytes(1);
        const letters = fromText(` ${'e'.repeat(MESSAGES - 26)}abcdfghijklmnopqrstuvwxyz`);
        (await trial.ask('keystreamByte', { column: letters.map((one) => one ^ byte!) })).expect(
          byte,
          'This column has every letter, and only one space.',
        );
      },
    },
    {
      id: 'all',
      title: 'Read them all',
      task: 'Write `readAll(ciphertexts)`, which returns an array of the messages. Print a few with `toText`.',
      hints: ['Build the column for each position, and join their bytes into the keystream.'],
      async run(trial) {
        const messages = telltaleMessages(trial);
        (await trial.ask('readAll', { ciphertexts: messages.map(carelessSender(trial)) })).expect(
          messages,
        );
      },
    },
  ],
};
