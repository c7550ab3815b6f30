import { ghash as reference } from '@noble/ciphers/_polyval.js';
import { gcm } from '@noble/ciphers/aes.js';
import { concatBytes, numberToBytesBE } from '@noble/ciphers/utils.js';
import type { Bytes } from '../../core/catalog/engine.ts';
import type { Lab } from '../lab.ts';
import { gfMultiply } from '../sandbox/helpers.ts';
import { awkwardBlocks, eachFrom } from './secrets.ts';

/** The polynomial x. */
const X = new Uint8Array(16).with(0, 0x40);

/** Null on plain HTTP, where browsers withhold Web Crypto. */
async function webCryptoAccepts(
  key: Bytes,
  iv: Bytes,
  additionalData: Bytes,
  sealed: Bytes,
): Promise<boolean | null> {
  if (!crypto.subtle) return null;
  const imported = await crypto.subtle.importKey('raw', key, 'AES-GCM', false, ['decrypt']);
  const opening = crypto.subtle.decrypt({ name: 'AES-GCM', iv, additionalData }, imported, sealed);
  return opening.then(
    () => true,
    () => false,
  );
}

export const ghash: Lab = {
  id: 'ghash',
  title: 'GHASH and a GCM tag',
  kind: 'Build it',
  summary: 'Multiply blocks as polynomials, and make a tag that the browser accepts.',
  minutes: 50,
  lesson: 'gcm',
  brief: [
    'GCM reads a block as a polynomial whose coefficients are its 128 bits. The first bit, which is `0x80` of byte 0, is the constant term, and the last is that of x¹²⁷. Adding two polynomials is XOR.',
    'A product is kept within 128 bits by one rule: x¹²⁸ = 1 + x + x² + x⁷. As a block, that right side is `0xe1` and then 15 zero bytes.',
  ],
  helpers: ['aesEncryptBlock'],
  starter: `/** Returns the block times x. */
function timesX(block) {
  return block;
}

/** Returns the product of two blocks. */
function multiply(a, b) {
  return repeat(0, 16);
}

/** Returns 16 bytes. h is the hash key. */
function ghash(h, aad, ciphertext) {
  return repeat(0, 16);
}

/** Returns the 16-byte tag. The nonce has 12 bytes. */
function gcmTag(key, nonce, aad, ciphertext) {
  return repeat(0, 16);
}
`,
  stages: [
    {
      id: 'times-x',
      title: 'Multiply by x',
      task: 'Write `timesX(block)`. Every term moves up by one power, and a term that reaches x¹²⁸ is replaced by the rule.',
      hints: [
        'Higher powers are further to the right, so this is a shift to the right. `toBigInt` and `fromBigInt` make that one step.',
        'If the last bit was 1 before the shift, XOR `0xe1` into byte 0 after it.',
      ],
      async run({ bytes, ask }) {
        const blocks = [0, 1].flatMap((last) =>
          awkwardBlocks({ bytes }).map((drawn) => drawn.with(15, (drawn[15]! & 0xfe) | last)),
        );
        for (const block of blocks) {
          (await ask('timesX', { block })).expect(
            gfMultiply(block, X),
            block[15]! & 1 ? 'This block has a term in x¹²⁷.' : undefined,
          );
        }
      },
    },
    {
      id: 'multiply',
      title: 'Multiply two blocks',
      task: 'Write `multiply(a, b)`.',
      hints: [
        'If a = 1 + x², then a · b = b + b · x · x. The same goes for any a.',
        'Go through the bits of a from the first. Where one is set, XOR b into the sum. After each bit, replace b by `timesX(b)`.',
      ],
      async run({ bytes, ask }) {
        for (const a of [X.with(0, 0x80), X.with(0, 0xa0), ...awkwardBlocks({ bytes })]) {
          for (const b of awkwardBlocks({ bytes }))
            (await ask('multiply', { a, b })).expect(gfMultiply(a, b));
        }
      },
    },
    {
      id: 'ghash',
      title: 'Hash a message',
      task: 'Write `ghash(h, aad, ciphertext)`. Fill `aad` and `ciphertext` to whole blocks with zeros, each by itself. After them comes a block with their two lengths in bits, as 8 bytes each. Start from zero, and for each block, XOR it in and multiply by `h`.',
      hints: [
        '`fromBigInt(BigInt(8 * aad.length), 8)` is the first half of the last block.',
        'An input that is empty, or is whole blocks already, gets no zeros.',
      ],
      async run({ bytes, ask }) {
        for (const [aadBytes, textBytes] of [
          [0, 16],
          [0, 40],
          ...eachFrom(1, 17).map((length) => [length, 19 + length] as const),
          [32, 0],
          [0, 0],
        ] as const) {
          const [h, aad, ciphertext] = [bytes(16), bytes(aadBytes), bytes(textBytes)];
          const lengths = concatBytes(
            numberToBytesBE(8 * aadBytes, 8),
            numberToBytesBE(8 * textBytes, 8),
          );
          const expected = reference
            .create(h)
            .update(aad)
            .update(ciphertext)
            .update(lengths)
            .digest();
          (await ask('ghash', { h, aad, ciphertext })).expect(expected);
        }
      },
    },
    {
      id: 'tag',
      title: 'Make a tag that Web Crypto accepts',
      task: 'Write `gcmTag(key, nonce, aad, ciphertext)`. The hash key is AES of a block of zeros. The tag is the hash, XOR AES of the nonce followed by the bytes 0, 0, 0, 1.',
      hints: ['You need two calls of `aesEncryptBlock`, and one of your `ghash`.'],
      async run({ bytes, ask }) {
        for (const aadBytes of eachFrom(0, 19)) {
          const [key, nonce, aad] = [bytes(16), bytes(12), bytes(aadBytes)];
          const sealed = gcm(key, nonce, aad).encrypt(bytes(1 + 3 * aadBytes));
          const ciphertext = sealed.slice(0, -16);
          const reply = await ask('gcmTag', { key, nonce, aad, ciphertext });
          reply.expect(sealed.slice(-16));
          const isAccepted = await webCryptoAccepts(
            key,
            nonce,
            aad,
            concatBytes(ciphertext, reply.bytes()),
          );
          if (isAccepted === false) reply.fail('Web Crypto refused this tag.');
        }
      },
    },
  ],
};
