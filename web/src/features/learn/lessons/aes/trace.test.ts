import { hex } from '@scure/base';
import { expect, test } from 'vitest';
import { withBitFlipped } from '../../bytes.ts';
import { bytesFor, nodeAes } from '../../lessons.test-support.ts';
import { expandKey } from './key-schedule.ts';
import { spread, traceAes } from './trace.ts';

const FIPS_KEY = hex.decode('2b7e151628aed2a6abf7158809cf4f3c');

test.each([
  [16, 10],
  [24, 12],
  [32, 14],
])('a %i-byte key takes %i rounds to OpenSSL’s ciphertext', (keyBytes, rounds) => {
  for (let seed = 0; seed < 10; seed++) {
    const [key, block] = [bytesFor(`key ${seed}`, keyBytes), bytesFor(seed, 16)];
    const last = traceAes(key, block).at(-1);
    expect(last.round).toBe(rounds);
    expect(last.after).toEqual(nodeAes(key, block));
  }
});

test('the first round passes through the states of FIPS 197, appendix B', () => {
  const stages = traceAes(FIPS_KEY, hex.decode('3243f6a8885a308d313198a2e0370734'));
  expect(stages.slice(0, 5).map(({ after }) => hex.encode(after))).toEqual([
    '193de3bea0f4e22b9ac68d2ae9f84808',
    'd42711aee0bf98f1b8b45de51e415230',
    'd4bf5d30e0b452aeb84111f11e2798e5',
    '046681e5e0cb199a48f8d37a2806264c',
    'a49c7ff2689f352b6b5bea43026a5049',
  ]);
});

test('word 4 is worked out as in FIPS 197, appendix A.1', () => {
  const lines = expandKey(FIPS_KEY)[4].working.map(({ bytes }) => hex.encode(bytes));
  expect(lines).toEqual(['09cf4f3c', 'cf4f3c09', '8a84eb01', '8b84eb01', 'a0fafe17']);
});

test('any flipped bit reaches 1, 4 and then all 16 bytes', () => {
  const block = bytesFor('block', 16);
  const original = traceAes(FIPS_KEY, block);
  let finalBits = 0;
  for (let bit = 0; bit < 128; bit++) {
    const rounds = spread(original, traceAes(FIPS_KEY, withBitFlipped(block, bit >> 3, bit & 7)));
    expect(rounds.slice(0, 3).map(({ difference }) => difference.filter(Boolean).length)).toEqual([
      1, 4, 16,
    ]);
    expect(rounds[0].bits).toBe(1);
    finalBits += rounds.at(-1).bits;
  }
  expect(Math.abs(finalBits / 128 - 64)).toBeLessThan(2);
});
