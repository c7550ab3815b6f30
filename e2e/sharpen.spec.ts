import { readdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { button, downloadRun, finding, RUN_WAIT, runToEnd } from './bench-page.ts';
import { expect, test } from './fixtures.ts';
import { testWithCopy } from './site-copy.ts';

test('Sharpen adds workers to the same Run, under a wake lock, and saves it once', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const locks = (window.locks = []);
    navigator.wakeLock.request = async () => {
      const at = locks.push('held') - 1;
      return { release: () => (locks[at] = 'released') };
    };
  });
  await page.goto(
    './#/bench?impl=rustcrypto,libsodium&cipher=chacha20-poly1305&size=16KiB&rounds=1',
  );
  await runToEnd(page);
  await expect(finding(page)).toContainText('a single worker cannot show whether that is chance');
  await expect(
    page.getByText(/1 comparison is undecided so far. Sharpen goes on measuring, for about \d/),
  ).toBeVisible();
  const before = await downloadRun(page);

  await page.getByRole('combobox', { name: 'Time limit' }).selectOption('within 30 s');
  await page.getByRole('combobox', { name: 'Precision' }).selectOption('to ±5%');
  await button(page, 'Sharpen').click();
  await expect(page.getByText(/Sharpening to ±5% added \d+ fresh workers/)).toBeVisible(RUN_WAIT);
  await expect(finding(page)).toContainText(
    /RustCrypto is (3\.9|4\.0)\d× faster .* than libsodium/,
  );
  const after = await downloadRun(page);
  expect([after.id, after.version]).toEqual([before.id, 3]);
  expect(after.samples.slice(0, before.samples.length)).toEqual(before.samples);
  expect(await page.evaluate('locks')).toEqual(['released', 'released']);

  await page.goto('./#/analyze');
  await page.reload();
  await page.getByRole('button', { name: /^Open ChaCha20/ }).click();
  await expect(page.getByText(/Sharpening to ±5% added/)).toBeVisible();
});

testWithCopy(
  'an engine whose download fails is named beside the finding, and Try again times it',
  async ({ page, folder }) => {
    const assets = join(folder, 'assets');
    const modules = (await readdir(assets)).filter((name) => /^rustcrypto.*\.wasm$/.test(name));
    const move = (from: string, to: string) =>
      Promise.all(modules.map((name) => rename(join(from, name), join(to, name))));
    await move(assets, folder);
    await page.goto('./#/bench?impl=rustcrypto,noble&size=64&rounds=1');
    await runToEnd(page);
    await expect(page.getByText(/^RustCrypto.* has no result\./)).toBeVisible();

    await move(folder, assets);
    await button(page, 'Try again').click();
    await expect(finding(page)).toContainText('RustCrypto', RUN_WAIT);
    await expect(page.getByText('Not every contender was timed')).toBeHidden();
  },
);
