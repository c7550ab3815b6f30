import { button, downloadRun, ENDLESS_PLAN, finding, RUN_WAIT, runToEnd } from './bench-page.ts';
import { showPart, startAndFinishARound, TINY_PLAN } from './bench-page.ts';
import { expect } from './fixtures.ts';
import { MEASURING_WORKER, testWithCopy as test } from './site-copy.ts';

test('a crashed worker is named, its rounds are kept, and a new run works', async ({
  page,
  edit,
}) => {
  const fault = `new BroadcastChannel('crash').onmessage = () => { throw Error('planted') };`;
  await edit(MEASURING_WORKER, (code) => fault + code);
  await page.goto(ENDLESS_PLAN);
  await startAndFinishARound(page);
  const timer = await page.evaluate(() => {
    const channel = new BroadcastChannel('crash');
    return window.setInterval(() => channel.postMessage(null), 50);
  });
  await expect(page.getByRole('alert')).toContainText(/worker crashed.*planted/);
  await page.evaluate((timer) => clearInterval(timer), timer);
  await expect(finding(page)).toBeVisible();

  // The new run times what the other journeys do not.
  const work = 'direction=decrypt,key-setup,cold-start&size=64&rounds=1';
  await page.goto(`./#/bench?impl=rustcrypto,noble,webcrypto&key=256&${work}`);
  await button(page, 'Run').click();
  await expect(page.getByRole('alert')).toHaveCount(0, RUN_WAIT);
  await expect(button(page, 'Run')).toBeEnabled(RUN_WAIT);
  const { status, cells, samples, contenders } = await downloadRun(page);
  expect(status).toBe('complete');
  expect(cells.filter(({ problem }) => problem?.kind === 'failed')).toEqual([]);
  const timed = new Set(samples.map(({ cell }) => cells[cell]!.direction));
  expect(timed).toEqual(new Set(['decrypt', 'key-setup', 'cold-start']));
  const { download } = contenders.find(({ library }) => library === 'rustcrypto')!;
  expect(download!.gzipBytes).toBeGreaterThan(10_000);
});

test('without crypto.subtle, the page says so and times the rest', async ({ page, edit }) => {
  await edit(MEASURING_WORKER, (code) => `delete Crypto.prototype.subtle;${code}`);
  await page.goto(TINY_PLAN);
  await expect(page.getByText('Web Crypto is missing', { exact: true })).toBeVisible();
  await runToEnd(page);
  await expect(finding(page)).toContainText('RustCrypto');
  await showPart(page, 'Not measured');
  const unmeasured = page.getByRole('table', { name: 'Combinations without a result' });
  await expect(unmeasured).toContainText(/Web Crypto.*unavailable.*HTTPS/);

  await page.goto('./#/bench?impl=webcrypto');
  await expect(page.getByRole('alert')).toContainText('This browser can time none of this plan');
});
