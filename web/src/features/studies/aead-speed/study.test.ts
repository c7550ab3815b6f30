import { expect, test } from 'vitest';
import { readSource } from '#core/import/source.ts';
import { admit } from '../study.ts';
import {
  column,
  evaluate,
  publishedCases,
  ratios,
  syntheticRun,
  tablesOf,
  verdicts,
} from '../synthetic-run.test-support.ts';
import { AEAD_SPEED } from './study.ts';

const output = (kbPerSecond, bytes = 8192) =>
  Object.entries(kbPerSecond)
    .map(([name, rate]) => `version: 3.0.19\ntype  ${bytes} bytes\n${name}  ${rate.toFixed(2)}k\n`)
    .join('');
const rates = (gcm, chacha, ccm, ocb) => ({
  'AES-128-GCM': gcm,
  'ChaCha20-Poly1305': chacha,
  'AES-128-CCM': ccm,
  'AES-128-OCB': ocb,
});

function judgeOutput(...texts) {
  const sources = texts.map((text) => readSource('speed.txt', text));
  return evaluate(AEAD_SPEED, [], admit(AEAD_SPEED, sources).nativeRates);
}

test('the published numbers give the published ratios', () => {
  const cases = [1, 2, 3].flatMap((id) => publishedCases(AEAD_SPEED, id));
  expect(ratios(cases)).toEqual([4.18, 2.52, 1.66]);
  expect(ratios(publishedCases(AEAD_SPEED, 4), 3)).toEqual([1.004]);
  const results = evaluate(AEAD_SPEED);
  expect(results.claims.map(({ published }) => published.verdict).join()).toBe(
    'holds,holds,holds,holds,reversed,not-testable',
  );
  expect(publishedCases(AEAD_SPEED, 5, 'asides')[0].outcome).toBe('holds');
  expect(column(tablesOf(results)['Table 16.1: throughput'], 'Pub. rank')).toEqual([2, 3, 4, 1]);
});

test('each implementation is judged on the ciphers that it has', async () => {
  const nsPerByte = {
    rustcrypto: { 'aes-gcm': 8, 'chacha20-poly1305': 2, 'aes-ccm': 25, 'aes-ocb': 20 },
    tuned: { 'aes-gcm': 1, 'chacha20-poly1305': 2, 'aes-ccm': 4, 'aes-ocb': 1 },
    webcrypto: { 'aes-gcm': 1, 'chacha20-poly1305': 3 },
  };
  const cost = ({ implementation, cipher, messageBytes }) => {
    if (!nsPerByte[implementation][cipher]) throw new Error('This browser lacks the cipher.');
    return nsPerByte[implementation][cipher] * messageBytes;
  };
  const results = evaluate(AEAD_SPEED, [await syntheticRun(AEAD_SPEED, cost)]);
  const of = (subject?) => Object.values(verdicts(results, subject)).join();
  expect(of('RustCrypto')).toBe('holds,reversed,holds,reversed,holds,reversed');
  expect(of('Tuned')).toBe('holds,holds,holds,holds,reversed,holds');
  expect(of('Web Crypto')).toBe(',holds,,,,');
  expect(of()).toBe('holds,mixed,holds,mixed,mixed,mixed');
  const table = tablesOf(results, 'RustCrypto')['Table 16.1: throughput'];
  expect(column(table, 'Rank')).toEqual([2, 1, 4, 3]);
  expect(column(table, 'Measured')[1]).toBeCloseTo(500, -1.3);
});

test('repeats of openssl speed give intervals', () => {
  const repeats = [rates(400, 200, 100, 340), rates(404, 199, 101, 400), rates(398, 201, 99, 470)];
  const judged = verdicts(
    judgeOutput(repeats.map((own) => output(own)).join('')),
    'OpenSSL 3.0.19',
  );
  expect(Object.values(judged).join()).toBe('holds,holds,holds,unresolved,reversed,unresolved');
});

test('one run of openssl speed, even given twice, is marked as having no interval', () => {
  const text = output(rates(400, 500, 100, 410));
  const judged = verdicts(judgeOutput(text, text), 'OpenSSL 3.0.19 (not repeated, so no interval)');
  expect(judged).toMatchObject({ 1: 'holds', 2: 'reversed' });
});

test('output for another size or direction is refused', () => {
  const all = rates(4, 3, 2, 1);
  const decrypting = `$ openssl speed -decrypt -evp aes-128-gcm\n${output({ 'AES-128-GCM': 4 })}`;
  for (const text of [output(all, 1024), decrypting]) {
    expect(() => judgeOutput(text)).toThrow('no rate for encrypting 8,192 bytes');
  }
});

test('the evidence says in words what a claim needs', () => {
  const { claims } = AEAD_SPEED.evaluate({ runs: [], nativeRates: [], settings: {} });
  // 5,585,141 ÷ 1,337,092 and 5,607,677 ÷ 5,585,141, from the post's table.
  expect([claims[0].published.evidence, claims[3].published.evidence]).toEqual([
    'GCM ÷ CCM is 4.18×, and the claim needs more than 1.',
    'OCB ÷ GCM is 1.00×, and the claim needs 0.9 to 1.1.',
  ]);
});
