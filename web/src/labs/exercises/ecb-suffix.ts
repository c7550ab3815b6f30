import { ecb } from '@noble/ciphers/aes.js';
import { concatBytes } from '@noble/ciphers/utils.js';
import { Oracle, type Lab, type Trial } from '../lab.ts';
import { eachFrom, secretText, shuffledText } from './secrets.ts';

function service({ bytes }: Trial, secret: Uint8Array, budget: number, prefixBytes = 0): Oracle {
  // No byte of the prefix is one that a student would use as filler, which would sometimes hide its end.
  const [key, prefix] = [bytes(16), bytes(prefixBytes).map((byte) => 0x81 + (byte % 40))];
  return new Oracle(budget, (input) => ecb(key).encrypt(concatBytes(prefix, input, secret)));
}

export const ecbSuffix: Lab = {
  id: 'ecb-suffix',
  title: 'A hidden suffix under ECB',
  kind: 'Break it',
  summary: 'Read a secret from a service that only ever encrypts.',
  minutes: 45,
  lesson: 'modes',
  brief: [
    'A service puts a secret after whatever you send it, pads the whole, and encrypts it with AES in ECB mode. `await encrypt(bytes)` gives you the ciphertext. The key and the secret stay the same through one call of your function.',
    'Under ECB, equal blocks encrypt alike. That is enough to read the secret without the key. It is made of lower-case letters and spaces.',
  ],
  helpers: [],
  starter: `/** Returns the number of bytes in the secret. */
async function secretLength(encrypt) {
  const ciphertext = await encrypt(repeat(0, 0));
  console.log(ciphertext);
  return ciphertext.length;
}

/** Returns the secret's first byte, as a number. */
async function firstByte(encrypt) {
  return 0;
}

/** Returns the whole secret. */
async function recoverSecret(encrypt) {
  return repeat(0, 0);
}

/** The same, where the service also puts some bytes before yours. */
async function recoverAfterPrefix(encrypt) {
  return repeat(0, 0);
}
`,
  stages: [
    {
      id: 'length',
      title: 'Find its length',
      task: 'Write `secretLength(encrypt)`, with at most 40 queries.',
      hints: [
        'Send 0 bytes, then 1, then 2. When does the ciphertext grow?',
        'It grows when your bytes and the secret fill whole blocks exactly, because padding then needs a block of its own.',
      ],
      async run(trial) {
        for (const length of [...eachFrom(17, 32), ...eachFrom(1, 16), 47]) {
          (
            await trial.ask('secretLength', {
              encrypt: service(trial, secretText(trial, length), 40),
            })
          ).expect(length);
        }
      },
    },
    {
      id: 'first-byte',
      title: 'Read one byte',
      task: 'Write `firstByte(encrypt)`, with at most 300 queries.',
      hints: [
        'Send 15 bytes. What is the 16th byte of the first block?',
        'Send those 15 bytes and a guess. If the first block of ciphertext is the same as before, the guess is right.',
      ],
      async run(trial) {
        for (const first of new Set(shuffledText(trial, 35))) {
          const secret = secretText(trial, 20).with(0, first);
          (await trial.ask('firstByte', { encrypt: service(trial, secret, 300) })).expect(
            secret[0],
          );
        }
      },
    },
    {
      id: 'secret',
      title: 'Read it all',
      task: 'Write `recoverSecret(encrypt)`. The secret is longer than a block. You have 1,200 queries, which is too few to try all 256 values for each byte.',
      hints: [
        'Send just enough filler that the next unknown byte is the last of its block. The 15 bytes before it are then known to you.',
        'There are only 27 possible characters. You can also put many guesses in one query, a block for each.',
      ],
      async run(trial) {
        for (const secret of [shuffledText(trial, 35), shuffledText(trial, 35)])
          (await trial.ask('recoverSecret', { encrypt: service(trial, secret, 1200) })).expect(
            secret,
          );
      },
    },
    {
      id: 'prefix',
      title: 'Get past a prefix',
      task: 'Now the service also puts up to 40 random bytes before yours, the same in each query. Write `recoverAfterPrefix(encrypt)`, with 1,200 queries.',
      hints: [
        'Change one byte of your input, and see which block changes first. Then move that byte along.',
        'Once you know how much filler completes the prefix’s last block, wrap `encrypt` in a function that adds that filler and drops those blocks. Your `recoverSecret` does the rest.',
      ],
      async run(trial) {
        for (const prefixBytes of [...eachFrom(1, 17), 31, 32]) {
          const secret = shuffledText(trial, 35).slice(0, 6 + (prefixBytes % 4));
          (
            await trial.ask('recoverAfterPrefix', {
              encrypt: service(trial, secret, 1200, prefixBytes),
            })
          ).expect(secret);
        }
      },
    },
  ],
};
