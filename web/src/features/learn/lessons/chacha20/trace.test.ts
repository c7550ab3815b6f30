import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { QUARTER_ROUND_EXAMPLE } from '../../examples.ts';
import { bytesFor } from '../../lessons.test-support.ts';
import { bytesOf, keyByUndoing, traceBlock, traceQuarterRound } from './trace.ts';

const [key, nonce] = [bytesFor('key', 32), bytesFor('nonce', 12)];

test('a quarter round gives the words of RFC 8439', () => {
  const { words, result } = QUARTER_ROUND_EXAMPLE;
  const steps = traceQuarterRound(words.split(' ').map((word) => parseInt(word, 16)));
  expect(Buffer.from(bytesOf(steps.at(-1).words, false)).toString('hex')).toBe(result);
});

test('a block is OpenSSL’s', () => {
  const openssl = createCipheriv('chacha20', key, Uint8Array.of(7, 0, 0, 0, ...nonce));
  expect(Buffer.from(traceBlock(key, 7, nonce).keystream)).toEqual(
    openssl.update(Buffer.alloc(64)),
  );
});

test('undoing the rounds finds the key only without the last addition', () => {
  const { states, keystream } = traceBlock(key, 1, nonce);
  expect(keyByUndoing(bytesOf(states.at(-1)))).toEqual(key);
  expect(keyByUndoing(keystream).filter((byte, at) => byte === key[at]).length).toBeLessThan(3);
});
