/** The places where the tuned library changes path, in every built module, against stock. */

import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { sealedBytesFor } from '#core/catalog/catalog.ts';
import type { Bytes } from '#core/catalog/engine.ts';
import { expectBytes } from '#core/check/expect-bytes.ts';
import { BUILT_CATALOG, cipherFacts } from '../built-catalog.ts';
import { loadEngine } from '../load.ts';
import { VARIANTS, type Variant } from '../wasm-module.ts';

const NONE = new Uint8Array();

const seeded = (seed: string, outputLength: number) =>
  new Uint8Array(createHash('shake128', { outputLength }).update(seed).digest());

async function keyedCipher(
  implementation: string,
  variant: Variant,
  cipher: string,
  key: Bytes,
  nonceBytes = cipherFacts(cipher).nonceBytes,
) {
  const facts = cipherFacts(cipher);
  const engine = await loadEngine(implementation, variant);
  const { tagBytes } = facts;
  const keyed = await engine.create({ implementation, cipher, key, nonceBytes, tagBytes });
  return {
    seal: async (nonce: Bytes, aad: Bytes, text: Bytes) =>
      keyed.encrypt(nonce, aad, text, new Uint8Array(sealedBytesFor(facts, text.length))),
    open: async (nonce: Bytes, aad: Bytes, sealed: Bytes) =>
      keyed.decrypt(nonce, aad, sealed, new Uint8Array(sealed.length)),
  };
}

const toBigInt = (bytes: Uint8Array) => BigInt(`0x${Buffer.from(bytes).toString('hex')}`);
const toBlock = (value: bigint) => Buffer.from(value.toString(16).padStart(32, '0'), 'hex');

/** A block that `affine` maps to `target`, by elimination over GF(2). */
async function solve(affine: (block: Uint8Array) => Promise<Uint8Array>, target: Uint8Array) {
  const constant = toBigInt(await affine(toBlock(0n)));
  const basis: bigint[] = [];
  // Each row is an output in its high half, beside the input that gives it.
  const eliminate = (row: bigint) => basis.reduce((r, b) => ((r ^ b) < r ? r ^ b : r), row);
  for (let input = 1n; input < 1n << 128n; input <<= 1n) {
    const output = toBigInt(await affine(toBlock(input))) ^ constant;
    basis.push(eliminate((output << 128n) | input));
  }
  const block = toBlock(eliminate((toBigInt(target) ^ constant) << 128n));
  expect(toBigInt(await affine(block))).toBe(toBigInt(target));
  return block;
}

const startingWith = (block: Uint8Array, bytes: Bytes) => {
  const copy = bytes.slice();
  copy.set(block);
  return copy;
};

const encryptBlock = (key: Uint8Array, block: Uint8Array) =>
  new Uint8Array(createCipheriv('aes-128-ecb', key, null).update(block));

const OWN_IMPLEMENTATIONS = BUILT_CATALOG.implementations
  .filter(({ library }) => library === 'tuned')
  .map(({ id }) => id);
const ROWS = BUILT_CATALOG.rows.filter((row) => OWN_IMPLEMENTATIONS.includes(row.implementation));

/** The wrap falls in the first block, inside a batch, between batches and in the tail. */
const BLOCKS_BEFORE_WRAP = [1, 3, 8, 9, 29, 41];
const WRAP_TEXT = seeded('text', 16 * 43 + 5);

/** Around every block up to five batches, then past the size at which GCM builds its table. */
const LENGTHS = [...Array(41).keys()].flatMap((n) => [16 * n, 16 * n + 1, 16 * n + 15]);
LENGTHS.push(3055, 3056, 4400);

describe.each(VARIANTS)('%s', (variant) => {
  test.each(ROWS)('$implementation $cipher $keyBits, as one key is used', async (row) => {
    const facts = cipherFacts(row.cipher);
    const key = seeded('key', facts.keys.find(({ bits }) => bits === row.keyBits)!.bytes);
    const ours = await keyedCipher(row.implementation, variant, row.cipher, key);
    const stock = await keyedCipher('rustcrypto', 'simd', row.cipher, key);
    for (const [index, length] of LENGTHS.entries()) {
      const aadBytes = facts.acceptsAad && index % 4 === 1 ? LENGTHS.at(-index)! : 0;
      const [nonce, aad, text] = [facts.nonceBytes, aadBytes, length].map((bytes, part) =>
        seeded(`${index} ${part}`, bytes),
      );
      const sealed = await stock.seal(nonce, aad, text);
      expectBytes(await ours.seal(nonce, aad, text), sealed, `${length} + ${aadBytes} sealed`);
      if (facts.kind === 'hash') continue;
      expectBytes(await ours.open(nonce, aad, sealed), text, `${length} + ${aadBytes} opened`);
    }
  });

  test.each(BLOCKS_BEFORE_WRAP)("GCM's counter wraps after %i blocks", async (blocks) => {
    const [key, filler] = [seeded('key', 16), seeded('nonce', 60)];
    const hashKey = encryptBlock(key, toBlock(0n));
    const ghash = await keyedCipher('rustcrypto', 'simd', 'ghash', hashKey);
    const hashNonce = (block: Uint8Array) => ghash.seal(NONE, NONE, startingWith(block, filler));
    const tagCounter = toBlock((1n << 128n) - 1n - BigInt(blocks));
    const nonce = startingWith(await solve(hashNonce, tagCounter), filler);

    const openssl = createCipheriv('aes-128-gcm', key, nonce);
    const parts = [openssl.update(WRAP_TEXT), openssl.final(), openssl.getAuthTag()];
    const sealed = new Uint8Array(Buffer.concat(parts));
    for (const implementation of OWN_IMPLEMENTATIONS) {
      const ours = await keyedCipher(implementation, variant, 'aes-gcm', key, nonce.length);
      expectBytes(await ours.seal(nonce, NONE, WRAP_TEXT), sealed, implementation);
      expectBytes(await ours.open(nonce, NONE, sealed), WRAP_TEXT, implementation);
    }
  });

  test.each(BLOCKS_BEFORE_WRAP)("GCM-SIV's counter wraps after %i blocks", async (blocks) => {
    const [key, nonce] = [seeded('key', 16), seeded('nonce', 12)];
    const half = (count: number) => encryptBlock(key, Uint8Array.of(count, 0, 0, 0, ...nonce));
    const messageKey = Buffer.concat([half(2).subarray(0, 8), half(3).subarray(0, 8)]);
    const hashBehind = (tag: Uint8Array) =>
      createDecipheriv('aes-128-ecb', messageKey, null).setAutoPadding(false).update(tag);
    // The tag is the first counter. Only those whose hash has a clear top bit can occur.
    const tag = Buffer.alloc(16);
    tag.writeUInt32LE(2 ** 32 - blocks);
    while (hashBehind(tag)[15] >= 0x80) tag[8]++;

    const stock = await keyedCipher('rustcrypto', 'simd', 'aes-gcm-siv', key);
    const hashText = async (block: Uint8Array) =>
      hashBehind((await stock.seal(nonce, NONE, startingWith(block, WRAP_TEXT))).subarray(-16));
    const text = startingWith(await solve(hashText, hashBehind(tag)), WRAP_TEXT);

    const sealed = await stock.seal(nonce, NONE, text);
    for (const implementation of ['tuned', 'tuned-ct']) {
      const ours = await keyedCipher(implementation, variant, 'aes-gcm-siv', key);
      expectBytes(await ours.seal(nonce, NONE, text), sealed, implementation);
      expectBytes(await ours.open(nonce, NONE, sealed), text, implementation);
    }
  });
});
