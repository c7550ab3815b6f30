import { expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { measure } from '#core/measure/measure.ts';
import { simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { planFromOptions } from '#core/plan/options.ts';
import { rankedFigure } from './figures.ts';
import { buildReport } from './report.ts';

const NS = { tuned: 10_000, 'tuned-ct': 20_000, rustcrypto: 80_000, webcrypto: 30_000 };

async function reportOf(options) {
  const plan = planFromOptions(
    { impl: 'rustcrypto,tuned,tuned-ct', rounds: '6', ...options },
    CATALOG,
  );
  const cost = ({ implementation }) => NS[implementation];
  return buildReport(await measure(plan, simulatedDevice({ cost })));
}

/** The summary with its ratios to one decimal place and without their intervals. */
async function roughSummary(options) {
  const { summary } = await reportOf(options);
  return summary.map((text) =>
    text
      .replace(/ \([\d.,]+–[\d.,]+\)/g, '')
      .replace(/[\d.]+(?=×| MB)/g, (number) => Number(number).toPrecision(2)),
  );
}

test('the finding is about what can be shipped, and our constant-time code follows it', async () => {
  const impl = 'rustcrypto,tuned,tuned-ct,webcrypto';
  expect(await roughSummary({ impl, size: '1KiB,16KiB' })).toEqual([
    'Encrypting 16 KiB (AES-128-GCM): Web Crypto is 2.7× faster than RustCrypto.',
    'By message size, leaving out unaudited code: Web Crypto is fastest at 1 KiB and 16 KiB.',
    'Cipherbench’s own unaudited code (Tuned, constant-time) runs at 1.5× the speed of Web Crypto and 4.0× that of RustCrypto, at 16 KiB.',
  ]);
});

test('where only one contender can be shipped, the finding is its speed', async () => {
  expect(await roughSummary({ size: '1KiB' })).toEqual([
    'Encrypting 1 KiB: AES-128-GCM · RustCrypto runs at 13 MB/s.',
    'Cipherbench’s own unaudited code (Tuned, constant-time) runs at 4.0× the speed of RustCrypto, at 1 KiB.',
  ]);
});

test('our own code is compared with itself where it is all that was asked for', async () => {
  expect(await roughSummary({ impl: 'tuned,tuned-ct' })).toEqual([
    'Encrypting 16 KiB (AES-128-GCM): Tuned is 2.0× faster than Tuned, constant-time. “Tuned” and “Tuned, constant-time” are Cipherbench’s own unaudited code.',
  ]);
});

test('among our own ciphers, table-based code comes after its constant-time twin', async () => {
  const summary = await roughSummary({ impl: 'tuned,tuned-ct', cipher: 'aes-gcm,aes-ctr' });
  expect(summary[0]).not.toMatch(/Tuned(?!, constant-time)/);
  expect(summary[1]).toMatch(
    /· Tuned runs at 2\.0× the speed of .* Tuned, constant-time, at 16 KiB, but its table look-ups can leak/,
  );
});

test.each([
  ['aes-gcm', ['unaudited', 'unaudited', 'recommended']],
  ['aes-ctr', ['unauthenticated, unaudited', 'unauthenticated, unaudited', 'unauthenticated']],
])('our own %s is marked unaudited, and never recommended', async (cipher, statuses) => {
  const { table, bars } = rankedFigure((await reportOf({ cipher })).headline);
  const column = table.columns.findIndex(({ label }) => label === 'Status');
  expect(table.rows.map((row) => row[column].join(', '))).toEqual(statuses);
  expect(bars.map(({ label }) => label.includes('unaudited'))).toEqual([true, true, false]);
});
