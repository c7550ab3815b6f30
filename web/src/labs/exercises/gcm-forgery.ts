import { ecb, gcm } from '@noble/ciphers/aes.js';
import type { Lab, Trial } from '../lab.ts';
import { equal, gfMultiply, UNPADDED } from '../sandbox/helpers.ts';
import { awkwardBlocks, eachFrom, secretText } from './secrets.ts';

const ONE = new Uint8Array(16).with(0, 0x80);

/** Two messages of one block each, sealed under one nonce. */
function intercepted(trial: Trial): {
  key: Uint8Array;
  message: Uint8Array;
  first: Uint8Array;
  second: Uint8Array;
  seal(text: Uint8Array): Uint8Array;
} {
  const [key, nonce, message] = [trial.bytes(16), trial.bytes(12), secretText(trial, 16)];
  const seal = (text: Uint8Array): Uint8Array => gcm(key, nonce).encrypt(text);
  return { key, message, seal, first: seal(message), second: seal(trial.bytes(16)) };
}

export const gcmForgery: Lab = {
  id: 'gcm-forgery',
  title: 'Forge a GCM tag',
  kind: 'Break it',
  summary: 'Recover the hash key from two messages that shared a nonce.',
  minutes: 50,
  lesson: 'nonce-reuse',
  brief: [
    'For a ciphertext C of one block, GCM’s tag is C · H² + L · H + S. Here + is XOR, · is `gfMultiply`, and H is the secret hash key. L is a block that holds the lengths, and S is a secret mask that depends only on the key and the nonce.',
    'A sender has sealed two messages of 16 bytes under one nonce, with no associated data. Each is its ciphertext and then its tag. The field’s 1 is `0x80` and then 15 zero bytes.',
  ],
  helpers: ['gfMultiply'],
  starter: `/** Returns the block that gives 1 when multiplied by a. */
function inverse(a) {
  return a;
}

/** Returns the block whose square is a. */
function squareRoot(a) {
  return a;
}

/** Returns H. */
function hashKey(first, second) {
  return repeat(0, 16);
}

/** Returns the wanted message, sealed. You know the message of the first. */
function forge(first, second, firstMessage, wanted) {
  return first;
}
`,
  stages: [
    {
      id: 'inverse',
      title: 'Divide',
      task: 'Write `inverse(a)`. Every block but zero gives 1 when raised to the power 2¹²⁸ − 1.',
      hints: [
        'So the inverse is a to the power 2¹²⁸ − 2.',
        'That power is 2 + 4 + … + 2¹²⁷. Square a again and again, and multiply the 127 squares together.',
      ],
      async run({ bytes, ask }) {
        for (const a of awkwardBlocks({ bytes })) {
          const reply = await ask('inverse', { a });
          if (reply.bytes().length !== 16) reply.fail('A block has 16 bytes.');
          const product = gfMultiply(a, reply.bytes());
          if (!equal(product, ONE))
            reply.fail('Its product with a is not 1.', { 'The product': product, Expected: ONE });
        }
      },
    },
    {
      id: 'square-root',
      title: 'Take a square root',
      task: 'Write `squareRoot(a)`. In this field each block has exactly one.',
      hints: [
        'Squaring a block 128 times gives that block back.',
        'So what do you have after 127 times?',
      ],
      async run({ bytes, ask }) {
        for (const root of awkwardBlocks({ bytes }))
          (await ask('squareRoot', { a: gfMultiply(root, root) })).expect(root);
      },
    },
    {
      id: 'hash-key',
      title: 'Recover the hash key',
      task: 'Write `hashKey(first, second)`.',
      hints: [
        'Write the two tags one above the other, and XOR them. What cancels?',
        'What is left is (C₁ + C₂) · H².',
      ],
      async run(trial) {
        for (const { key, first, second } of [intercepted(trial), intercepted(trial)]) {
          (await trial.ask('hashKey', { first, second })).expect(
            ecb(key, UNPADDED).encrypt(new Uint8Array(16)),
          );
        }
      },
    },
    {
      id: 'forge',
      title: 'Forge a message',
      task: 'Write `forge(first, second, firstMessage, wanted)`. The wanted message has up to 16 bytes. A short ciphertext is filled with zeros for the hash, and L is 8 zero bytes and then the ciphertext’s length in bits.',
      hints: [
        'The known message gives you the keystream, and so the new ciphertext.',
        'With H, the first tag gives you S. A shorter message has another L.',
      ],
      async run(trial) {
        for (const length of eachFrom(3, 16).reverse()) {
          const [{ first, second, message, seal }, wanted] = [
            intercepted(trial),
            secretText(trial, length),
          ];
          (await trial.ask('forge', { first, second, firstMessage: message, wanted })).expect(
            seal(wanted),
          );
        }
      },
    },
  ],
};
