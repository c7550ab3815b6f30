/** The shipped site's real workers: cancelled, crashed, and without what they usually have. */
import {
  button,
  countWorkers,
  downloadRun,
  ENDLESS_PLAN,
  finding,
  RUN_WAIT,
  runToEnd,
} from './bench-page.ts';
import { showPart, startAndFinishARound, TINY_PLAN } from './bench-page.ts';
import { expect } from './fixtures.ts';
import { MEASURING_WORKER, testWithCopy as test } from './site-copy.ts';

test('a crashed worker is named, its rounds are kept, and a new run works @firefox', async ({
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
  await expect(page.getByRole('alert')).toContainText('None of this plan can be timed here');
});

test('cancelling keeps the finished rounds, but never replaces an answer, and leaving asks first', async ({
  page,
}) => {
  const workers = await countWorkers(page);
  await page.goto(ENDLESS_PLAN);
  await startAndFinishARound(page);
  await expect(button(page, 'Calibrate')).toBeDisabled();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await button(page, 'Cancel').click();
  await expect(page.getByText(/The results use the \d+ rounds? that had finished/)).toBeVisible();
  await expect(finding(page)).toBeVisible();

  await page.getByLabel('Rounds', { exact: true }).fill('1');
  await button(page, 'Run').click();
  await expect(page.getByText('The run was cancelled')).toBeHidden(RUN_WAIT);
  const answer = await finding(page).innerText();
  await page.getByLabel('Rounds', { exact: true }).fill('1000');
  await startAndFinishARound(page);
  await button(page, 'Cancel').click();
  await expect(page.getByText('The results below are still the earlier ones')).toBeVisible();

  await button(page, 'Run').click();
  const analyze = page.getByRole('link', { name: 'Analyze', exact: true });
  await analyze.click();
  await button(page, 'Stay').click();
  await expect(page).toHaveURL(/rounds=1000/);
  await expect(button(page, 'Cancel')).toBeVisible();
  await analyze.click();
  await button(page, 'Cancel it and leave').click();
  await expect(page).toHaveTitle(/^Analyze/);
  await page.getByRole('link', { name: 'Benchmark', exact: true }).click();
  await expect(page.getByLabel('Rounds', { exact: true })).toHaveValue('1000');
  await expect(button(page, 'Run')).toBeEnabled();
  await expect(finding(page)).toHaveText(answer, { useInnerText: true });
  await expect.poll(workers).toBe(0);
});

test.describe('without cross-origin isolation', () => {
  test.use({ hosting: 'plain' });

  test('a run still gives numbers, and warns of the clock @firefox', async ({ page }) => {
    await page.goto(TINY_PLAN);
    await runToEnd(page);
    const { environment, warnings, samples } = await downloadRun(page);
    expect(environment.crossOriginIsolated).toBe(false);
    expect(samples).toHaveLength(2 * (4 + 1));
    const clock = warnings.find(({ kind }) => kind === 'coarse-clock');
    await expect(page.getByText(clock!.message)).toBeVisible();
  });
});
