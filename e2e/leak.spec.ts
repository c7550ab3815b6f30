import { downloadRun, finding, runToEnd } from './bench-page.ts';
import { expect, test } from './fixtures.ts';

test('the leak preset gives a result for every test, and pictures one', async ({ page }) => {
  await page.goto('./#/bench?preset=leak&rounds=6');
  await runToEnd(page);
  await expect(finding(page)).toContainText(
    /depends on the data in GHASH, 64 KiB table\. .* takes 1\.25×.*No timing leak was found in RustCrypto and Tuned/,
  );
  const results = page.getByRole('cell', {
    name: /^(timing depends on the data|none found, down)/,
  });
  await expect(results).toHaveCount(9);
  await expect(page.getByText(/of batches are not drawn/).first()).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Ranking' })).toHaveCount(0);
  const { version, environment } = await downloadRun(page);
  expect([version, environment.relaxedSimd]).toEqual([3, true]);
});
