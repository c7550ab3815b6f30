/** AES-GCM with a 12-byte nonce, in its three parts: counter mode, GHASH and the tag. */
import { concatBytes } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { BLOCK_BYTES, blocksOf, xor, zeroFilled } from '../../bytes.ts';
import { box, type Box, type Chain, type Column } from '../../chain.ts';
import type { BlockCipher } from '../../ciphers.ts';
import { counterBlock, traceBlock } from '../modes/trace.ts';
import { blockOf, elementOf, multiply } from './field.ts';

interface GcmTrace {
  counter: Chain;
  hash: Chain;
  tag: Chain;
  hashKey: Bytes;
}

/** What GHASH reads: the header, the ciphertext, then the length of each in bits. */
export function hashedBlocks(aad: Bytes, ciphertext: Bytes): Box[] {
  const lengths = blockOf((BigInt(8 * aad.length) << 64n) | BigInt(8 * ciphertext.length));
  return [
    ...blocksOf(aad).map((bytes, at) => box(`Header ${at + 1}`, zeroFilled(bytes), 'public')),
    ...blocksOf(ciphertext).map((bytes, at) =>
      box(`Ciphertext ${at + 1}`, zeroFilled(bytes), 'cipher'),
    ),
    box('Lengths in bits', lengths, 'public'),
  ];
}

export function traceGhash(hashKey: Bytes, aad: Bytes, ciphertext: Bytes): Chain & { hash: Box } {
  let hash = box('Zero', new Uint8Array(BLOCK_BYTES), 'public');
  const columns = hashedBlocks(aad, ciphertext).map((input, at): Column => {
    const before = hash;
    const sum = xor(input.bytes, before.bytes);
    hash = box(`Hash ${at + 1}`, blockOf(multiply(elementOf(sum), elementOf(hashKey))), 'secret');
    const boxes = [input, before, box('Sum', sum, 'secret'), hash];
    return { boxes, operations: ['⊕', '=', '× H'] };
  });
  return { columns, wire: { from: 3, to: 1 }, hash };
}

export function traceGcm(aes: BlockCipher, nonce: Bytes, aad: Bytes, plaintext: Bytes): GcmTrace {
  const counter = (count: number): Box =>
    box(`Nonce, count ${count}`, counterBlock(zeroFilled(nonce), count), 'public');
  const columns = blocksOf(plaintext).map((bytes, at) =>
    traceBlock('CTR', 'encrypt', aes, { bytes, feed: counter(at + 2), number: at + 1 }),
  );
  const ciphertext = concatBytes(...columns.map(({ boxes }) => boxes.at(-1)!.bytes));
  const hashKey = aes.encrypt(new Uint8Array(BLOCK_BYTES));
  const ghash = traceGhash(hashKey, aad, ciphertext);
  const mask = box('Mask', aes.encrypt(counter(1).bytes), 'secret');
  const tag = box('Tag', xor(mask.bytes, ghash.hash.bytes), 'cipher');
  return {
    counter: { columns, wire: null },
    hash: ghash,
    tag: {
      columns: [{ boxes: [counter(1), mask, ghash.hash, tag], operations: ['AES', '⊕', '='] }],
      wire: null,
    },
    hashKey,
  };
}
