import { cbc as reference } from '@noble/ciphers/aes.js';
import { concatBytes } from '@noble/ciphers/utils.js';
import type { Exercise } from '../lab.ts';
import { UNPADDED } from '../sandbox/helpers.ts';
import { eachFrom } from './secrets.ts';

/** The message with the padding that the reference adds, read back from its ciphertext. */
function padded(message: Uint8Array): Uint8Array {
  const zeros = new Uint8Array(16);
  return reference(zeros, zeros, UNPADDED).decrypt(reference(zeros, zeros).encrypt(message));
}

export const cbc: Exercise = {
  helpers: ['aesEncryptBlock', 'aesDecryptBlock'],
  stages: [
    {
      id: 'pad',
      async run({ bytes, ask }) {
        for (const length of [...eachFrom(1, 33), 0, 48]) {
          const message = bytes(length);
          (await ask('pad', { message })).expect(padded(message));
        }
      },
    },
    {
      id: 'unpad',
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
