import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { MODELS } from '../web/src/labs/solutions.test-support.ts';
import { axeFindings } from './accessibility.ts';
import { button, downloadFrom, RUN_WAIT, watchForFaults } from './bench-page.ts';
import { file } from './files.ts';
import { expect, test } from './fixtures.ts';

const editor = (page: Page) => page.getByRole('textbox', { name: 'Your code' });

async function runCode(page: Page, code: string) {
  await editor(page).press('Control+a');
  await page.keyboard.insertText(code);
  await editor(page).press('Control+Enter');
}

// Blocking them is done by a script in every frame, which throws in the sandbox.
test.use({ serviceWorkers: 'allow' });

test('a student is shown what is wrong, and loses nothing to a loop or a reload', async ({
  page,
  site,
  browserName,
}) => {
  const faults = watchForFaults(page, site.url);
  await page.goto('./#/labs/cbc');
  await button(page, 'Show hint 1 of 2').first().click();
  await runCode(
    page,
    'function pad(message) { console.log(fromText("hi")); return concat(message, repeat(0, 16)).slice(0, 16); }',
  );
  await expect(page.getByRole('alert').locator('mark')).toHaveText([/0[1-9a-f]/, '00']);
  await expect(page.getByText('<6869>')).toBeVisible();
  if (browserName === 'chromium') expect(await axeFindings(page)).toEqual([]);

  await runCode(page, '// One.\nfunction pad() {\nreturn nothing; }');
  await page.getByRole('button', { name: 'Go to line' }).click();
  expect(await page.evaluate(() => String(getSelection()))).toBe('return nothing; }');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Run')).toBeFocused();

  await runCode(page, 'function pad() { for (;;); }');
  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped.')).toBeVisible();
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.reload();
  await expect(editor(page)).toContainText('for (;;);');
  await expect(page.getByText('Hint 1.')).toBeVisible();
  await expect(page.getByText('Hint 2.')).toBeHidden();
  expect(faults).toEqual([]);
});

test('homework goes from a link to marks', async ({ page, context }) => {
  await page.goto('./#/labs/set');
  await page.getByLabel('Title').fill('<b>Week 3</b>');
  await page.getByRole('checkbox', { name: /Padding and CBC/ }).check();
  await page.getByRole('checkbox', { name: /^ChaCha20/ }).check();
  await page.getByLabel('Points for Padding and CBC').selectText();
  await page.keyboard.type('7,5');
  await page.keyboard.press('Tab');
  await page.getByRole('link', { name: 'Open as a student' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Week 3</b>');

  await expect(page.getByText('7.5 points')).toBeVisible();

  const second = await context.newPage();
  await second.goto(page.url());
  await second.getByRole('link', { name: 'Padding and CBC' }).click();
  await runCode(second, MODELS.cbc);
  await expect(page.getByText('4 of 4 stages passed')).toBeVisible();
  await second.close();
  await button(page, 'Save the file to hand in').click();
  await expect(page.getByRole('alert')).toContainText('Enter your name');
  await page.getByLabel('Your full name').fill('42');
  const handedIn = await downloadFrom(button(page, 'Save the file to hand in'));

  await button(page, 'Clear this browser').click();
  await button(page, 'Delete them').click();
  await expect(page.getByText('Not started')).toHaveCount(2);
  await page.getByLabel('Open saved work').setInputFiles(file('mine.json', handedIn));
  await expect(page.getByText('4 of 4 stages passed, and not run since')).toBeVisible();

  await page.goto('./#/labs/mark');
  const zip = Buffer.from(
    zipSync({ 'a/work.json': handedIn, 'b/cut.json': handedIn.subarray(0, 99) }),
  );
  await page
    .getByLabel('Add submissions')
    .setInputFiles([
      file('course.zip', zip),
      file('roster.csv', 'Name;ID\nStudent A;42\nStudent B;43'),
    ]);
  await button(page, 'Mark').click();
  await expect(page.getByRole('table', { name: 'Marks' })).toContainText(
    /Student A \(42\)\s*7\.5\s*✓✓✓✓ 7\.5\s*··· 0/,
  );
  await expect(page.getByRole('table', { name: 'Missing' })).toContainText('Student B');
  await expect(page.getByRole('table', { name: 'Files to look at' })).toContainText('cut.json');
  expect(String(await downloadFrom(button(page, 'Download marks (CSV)')))).toContain(
    '\nStudent A,42,42,marked,7.5,17.5,',
  );
});

test('stored work of version 1 opens, and a newer one is left alone', async ({ page }) => {
  const newer = '{"version":2,"text":"theirs"}';
  await page.goto('./#/nowhere');
  await page.evaluate((newer) => {
    localStorage['cipherbench-lab-cbc'] =
      '{"version":1,"code":"// Mine.","passed":1,"isChangedSinceRun":false,"hintsShown":{"unpad":1}}';
    localStorage['cipherbench-lab-ghash'] = newer;
  }, newer);
  await page.goto('./#/labs/cbc');
  await expect(editor(page)).toHaveText('// Mine.');
  await expect(page.getByText('The last byte says how many')).toBeVisible();
  await page.goto('./#/labs/ghash');
  await expect(page.getByText('will not survive a reload')).toBeVisible();
  await editor(page).fill('// New.');
  expect(await page.evaluate(() => localStorage['cipherbench-lab-ghash'])).toBe(newer);
});

test('a student’s GHASH is raced beside the libraries', async ({ page }) => {
  await page.goto('./#/labs/fast-ghash');
  await runCode(page, MODELS['fast-ghash']);
  const rows = page.getByRole('table').locator('tbody tr');
  await expect(rows).toHaveCount(5, RUN_WAIT);
  await expect(rows.filter({ hasText: /Your code|The starter code|RustCrypto|noble/ })).toHaveCount(
    4,
  );
});

test('no model solution is in the built site @chromium', ({ folder }) => {
  const assets = join(folder, 'assets');
  const text = readdirSync(assets)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join();
  expect(text).toContain('async function readBlock(');
  expect(text).not.toContain('async function readEnd(');
});
