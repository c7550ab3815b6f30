import {
  button,
  copiedMarkdown,
  downloadFrom,
  downloadRun,
  finding,
  RUN_WAIT,
  runToEnd,
  showPart,
  TINY_PLAN,
  watchForFaults,
} from './bench-page.ts';
import { file } from './files.ts';
import { expect, test } from './fixtures.ts';

test('one click gives results that download, and open again the same @firefox', async ({
  page,
  site,
}) => {
  const faults = watchForFaults(page, site.url);
  await page.setViewportSize({ width: 360, height: 640 });
  // The default preset, cut short.
  await page.goto('./#/bench?rounds=2');
  await expect(button(page, 'Run')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(/About \d+ s/)).toBeVisible();
  await runToEnd(page);

  await expect(finding(page)).toContainText(
    /Encrypting 16 KiB.*Web Crypto is 8\.03× faster .* than RustCrypto/,
  );
  const ranking = page.getByRole('region', { name: 'Ranking' });
  const ranked = ranking.getByRole('table').first();
  await expect(ranked.getByRole('row')).toHaveCount(5);
  await expect(page.getByText(/^As a check, .* was timed twice/)).toBeVisible();
  await page.setViewportSize({ width: 1280, height: 800 });
  const [top, table] = [await finding(page).boundingBox(), await ranked.boundingBox()];
  expect(table!.y + table!.height - top!.y).toBeLessThan(2 * 800);
  await expect(page.locator('canvas')).toHaveCount(1);
  await showPart(page, 'Statistics');
  await expect(page).toHaveURL(/rounds=2&show=statistics$/);
  await expect(page.getByRole('table', { name: /^ANOVA/ })).toContainText('implementation ×');
  const shown = [await finding(page).innerText(), await ranked.innerText()];

  const run = await downloadRun(page);
  expect(run).toMatchObject({ status: 'complete', environment: { crossOriginIsolated: true } });
  expect(run.samples).toHaveLength(2 * (20 + 1));
  expect(await copiedMarkdown(page)).toMatch(
    /Web Crypto is 8\.03× faster[^]*\| Contender \| 16 B \| 128 B \| 1 KiB \| 16 KiB \| 256 KiB \|/,
  );
  const csv = String(await downloadFrom(button(page, 'Download samples (CSV)')));
  expect(csv.trim().split('\n')).toHaveLength(1 + run.samples.length);

  const png = await downloadFrom(button(page, 'PNG').first());
  const pixels = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const colours = [...new Set(new Uint32Array(data.buffer))];
    return { colours: colours.length, opaque: colours.every((colour) => colour >>> 24 === 255) };
  }, png.toString('base64'));
  expect(pixels.opaque).toBe(true);
  expect(pixels.colours).toBeGreaterThan(50);

  await ranking.getByLabel('Workload').selectOption({ label: 'Encrypting 16 B' });
  await expect(ranked).toHaveAccessibleName('Encrypting 16 B');

  await page.reload();
  await expect(finding(page)).toHaveText(shown[0]!, { useInnerText: true });
  await expect(page.getByRole('table', { name: /^ANOVA/ })).toBeVisible();
  await button(page, 'Close them').click();
  await page.getByRole('radio', { name: /^Key sizes/ }).check();
  await expect(page.getByText('No results yet')).toBeVisible();
  const open = (name: string, text: string) =>
    page.getByLabel('Open a saved Run').setInputFiles(file(name, text));
  await open('run.json', JSON.stringify(run));
  await expect(finding(page)).toHaveText(shown[0]!, { useInnerText: true });
  await expect(ranked).toHaveText(shown[1]!, { useInnerText: true });
  await expect(page).toHaveURL(/preset=quick&rounds=2$/);
  await open('cut.json', JSON.stringify(run).slice(0, 500));
  await expect(page.getByRole('alert')).toContainText('cut.json: This Run is damaged');
  await expect(finding(page)).toBeVisible();

  await page.getByRole('link', { name: 'Analyze', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Saved runs' }).getByRole('checkbox')).toHaveCount(
    1,
  );
  expect(faults).toEqual([]);
});

test('the address holds the plan; a bad or long one explains itself', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('radio', { name: /^Key sizes/ }).check();
  await button(page, 'Customise').click();
  for (const search of ['AES-256-GCM', 'aes 128']) {
    await page.getByLabel('Search the ciphers').fill(search);
    await expect(button(page, 'Facts on AES-GCM')).toBeVisible();
  }
  await page.getByLabel('Search the ciphers').fill('broken rc4');
  await expect(page.getByRole('button', { name: /^Facts on/ })).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'RC4' }).check();
  const sizes = page.getByLabel('Message sizes');
  await sizes.clear();
  await sizes.pressSequentially('4k; 1,5 MB');
  await expect(page.getByText('1,5 MB = 1.5 × 1,000,000 = 1,500,000 bytes')).toBeVisible();

  await page.goBack();
  await expect(sizes).toHaveValue('128B, 16KiB');
  await page.goForward();
  await page.reload();
  await expect(sizes).toHaveValue('4k; 1,5 MB');
  await expect(page.getByRole('checkbox', { name: 'RC4' })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: '192 bits' })).toBeChecked();
  await expect(button(page, 'Run')).toBeEnabled();

  await sizes.fill('257 MiB');
  await expect(page.getByRole('alert')).toContainText('The limit on message size is 256 MiB');
  await expect(button(page, 'Run')).toBeDisabled();

  await page.goto('./#/bench?impl=rustcrypto&size=16MiB&rounds=1000');
  await button(page, 'Run').click();
  await expect(page.getByText(/This run will take about \d+ min/)).toBeVisible();
  await button(page, 'Not now').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await page.goto('./#/bench?cipher=<b>aes&size=%E0%A4%A');
  await expect(page.getByRole('alert')).toContainText('Unknown cipher "<b>aes"');
  await page.getByRole('link', { name: 'start again' }).click();
  await expect(button(page, 'Run')).toBeEnabled();
});

test('a saved plan opens in another tab and is repeated on a named machine', async ({
  page,
  context,
}) => {
  await page.goto(`${TINY_PLAN}&repeat=2`);
  const plan = await downloadFrom(button(page, 'Save this plan'));
  expect(JSON.parse(String(plan))).toMatchObject({ format: 'cipherbench-plan', version: 1 });

  const other = await context.newPage();
  await other.goto('./#/bench');
  await other.getByLabel('Open a saved Run or plan').setInputFiles(file('plan.json', plan));
  await expect(other.getByLabel('Runs', { exact: true })).toHaveValue('2');
  await other.getByLabel('Machine’s name').fill('Lab desk 3');
  await button(other, 'Run').click();
  const runs = other.getByRole('table', { name: 'Runs', exact: true });
  await expect(runs.getByRole('cell', { name: 'Lab desk 3' })).toHaveCount(2, RUN_WAIT);
  const report = String(await downloadFrom(button(other, 'Download report (HTML)').first()));
  expect(/There were[^<]*/.exec(report)?.[0]).toMatch(/^There were 2 runs.*\(Lab desk 3/);
});
