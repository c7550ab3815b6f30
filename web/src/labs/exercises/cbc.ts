import { cbc as reference } from '@noble/ciphers/aes.js';
import { concatBytes } from '@noble/ciphers/utils.js';
import type { Lab } from '../lab.ts';
import { UNPADDED } from '../sandbox/helpers.ts';
import { eachFrom } from './secrets.ts';

/** The message with the padding that the reference adds, read back from its ciphertext. */
function padded(message: Uint8Array): Uint8Array {
  const zeros = new Uint8Array(16);
  return reference(zeros, zeros, UNPADDED).decrypt(reference(zeros, zeros).encrypt(message));
}

export const cbc: Lab = {
  id: 'cbc',
  title: 'Padding and CBC',
  kind: 'Build it',
  summary: 'Turn a function of one block into a cipher for any message.',
  minutes: 30,
  lesson: 'modes',
  brief: [
    'AES encrypts exactly 16 bytes. A mode of operation extends it to any message. You will build CBC, which first pads the message to whole blocks, and then XORs each block with the ciphertext before it. The IV stands before the first.',
    'Your results are compared with a library’s, so what passes here can be read by OpenSSL.',
  ],
  helpers: ['aesEncryptBlock', 'aesDecryptBlock'],
  starter: `/** Returns the message with PKCS#7 padding. */
function pad(message) {
  return message;
}

/** Returns the message without its padding, or null if the padding is not valid. */
function unpad(padded) {
  return padded;
}

/** Returns the ciphertext, without the IV. */
function cbcEncrypt(key, iv, message) {
  return concat(...blocks(pad(message)).map((block) => aesEncryptBlock(key, block)));
}

/** Returns the message, or null if the ciphertext is not valid. */
function cbcDecrypt(key, iv, ciphertext) {
  return null;
}
`,
  stages: [
    {
      id: 'pad',
      title: 'Pad a message',
      task: 'Write `pad(message)`. It adds n bytes, each of value n, so that the length becomes a multiple of 16. It always adds at least one byte.',
      hints: [
        'How many bytes are missing from the last block? `message.length % 16` says how many are there.',
        'A message that fills its blocks gets a whole block of 16s. Otherwise its last byte could be taken for padding.',
      ],
      async run({ bytes, ask }) {
        for (const length of [...eachFrom(1, 33), 0, 48]) {
          const message = bytes(length);
          (await ask('pad', { message })).expect(padded(message));
        }
      },
    },
    {
      id: 'unpad',
      title: 'Take padding off',
      task: 'Write `unpad(padded)`. It returns the message, or `null` unless the input is one or more whole blocks that end in valid padding.',
      hints: [
        'The last byte says how many to take off. Which values can it have?',
        'Every one of those bytes must have that value, and not only the last.',
      ],
      async run({ bytes, ask }) {
        for (const message of [
          ...eachFrom(1, 32).map(bytes),
          bytes(0),
          concatBytes(bytes(12), Uint8Array.of(2, 2)),
        ]) {
          (await ask('unpad', { padded: padded(message) })).expect(message);
        }
        const faults: [string, Uint8Array][] = [
          [
            'The first byte of this padding is wrong.',
            concatBytes(bytes(12), Uint8Array.of(5, 4, 4, 4)),
          ],
          [
            'A byte in the middle of this padding is wrong.',
            concatBytes(bytes(12), Uint8Array.of(4, 4, 3, 4)),
          ],
          ['Padding never ends in 0.', concatBytes(bytes(15), Uint8Array.of(0))],
          ['Padding is at most 16 bytes.', concatBytes(bytes(15), new Uint8Array(17).fill(17))],
          ['This is not a whole number of blocks.', concatBytes(bytes(16), Uint8Array.of(1))],
          ['An empty input has no padding.', bytes(0)],
        ];
        for (const [why, input] of faults)
          (await ask('unpad', { padded: input })).expect(null, why);
      },
    },
    {
      id: 'encrypt',
      title: 'Encrypt',
      task: 'The starter’s `cbcEncrypt(key, iv, message)` is ECB. Make it CBC.',
      hints: [
        'Keep a variable for the block before. It starts as the IV.',
        'XOR first, and then encrypt. The result is the next block’s “block before”.',
      ],
      async run({ bytes, ask }) {
        for (const length of [...eachFrom(1, 33), 0, 64, 100]) {
          const [key, iv, message] = [bytes(16), bytes(16), bytes(length)];
          (await ask('cbcEncrypt', { key, iv, message })).expect(
            reference(key, iv).encrypt(message),
          );
        }
      },
    },
    {
      id: 'decrypt',
      title: 'Decrypt',
      task: 'Write `cbcDecrypt(key, iv, ciphertext)`. It returns the message, or `null` for bad padding or a ciphertext that is not whole blocks.',
      hints: [
        'Undo the steps in the opposite order: decrypt, and then XOR.',
        'XOR with the ciphertext before, and not with the plaintext that you just found.',
      ],
      async run({ bytes, ask }) {
        const [key, iv] = [bytes(16), bytes(16)];
        for (const message of [...eachFrom(1, 33), 64, 0].map(bytes)) {
          (
            await ask('cbcDecrypt', { key, iv, ciphertext: reference(key, iv).encrypt(message) })
          ).expect(message);
        }
        const ciphertext = reference(key, iv, UNPADDED).encrypt(
          concatBytes(bytes(30), Uint8Array.of(1, 2)),
        );
        (await ask('cbcDecrypt', { key, iv, ciphertext })).expect(
          null,
          'This decrypts to bad padding.',
        );
        (await ask('cbcDecrypt', { key, iv, ciphertext: bytes(20) })).expect(
          null,
          'This is not whole blocks.',
        );
      },
    },
  ],
};
