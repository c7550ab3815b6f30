import { expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { measure } from '#core/measure/measure.ts';
import { simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { makePlan } from '#core/plan/plan.ts';
import { buildReport } from './report.ts';

async function summaryOf(grid, cost) {
  const plan = makePlan([{ implementations: ['rustcrypto', 'tuned'], ...grid }], { rounds: 6 });
  return buildReport(await measure(plan, simulatedDevice({ catalog: CATALOG, cost }))).summary;
}

test('a longer key’s cost is given for each implementation', async () => {
  const longKeyNs = { rustcrypto: 200_000, tuned: 125_000, webcrypto: 10_000 };
  const summary = await summaryOf({ keyBits: [128, 192, 256] }, ({ keyBits, implementation }) =>
    keyBits === 256 ? longKeyNs[implementation] : 100_000,
  );
  expect(summary.at(-1)).toMatch(
    /^Going from 128-bit keys to 256-bit keys .* by 0\.(50|49)\d× .* RustCrypto and 0\.(80|79)\d× .* Tuned\.$/,
  );
});

test('two ciphers with one key size each are no change of key size', async () => {
  const grid = { ciphers: ['aes-gcm', 'chacha20-poly1305'] };
  expect(await summaryOf(grid, () => 100_000)).toEqual([
    expect.stringMatching(/^Encrypting/),
    expect.stringMatching(/^Cipherbench’s own unaudited code/),
  ]);
});
