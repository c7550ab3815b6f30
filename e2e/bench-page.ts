/** Steps on the benchmark page that several journeys take. */
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import type { Run } from '#core/run/run.ts';
import { expect } from './fixtures.ts';

export const TINY_PLAN = './#/bench?impl=rustcrypto,webcrypto&size=64,1KiB&rounds=2';
/** Far more rounds than any test waits for. */
export const ENDLESS_PLAN = './#/bench?impl=rustcrypto,webcrypto&size=64,1KiB&rounds=1000';
/** A run waits on the machine, not on the page, so it gets longer than other steps. */
export const RUN_WAIT = { timeout: 90_000 };

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const finding = (page: Page) => page.getByRole('region', { name: 'Finding' });

/** Opens one of the parts that are a click away from a Run's results. */
export function showPart(page: Page, name: string) {
  return page
    .getByRole('group', { name: 'More of the results' })
    .getByText(name, { exact: true })
    .click();
}

export async function runToEnd(page: Page) {
  await button(page, 'Run').click();
  await expect(finding(page)).toBeVisible(RUN_WAIT);
}

/** Makes the simulated device's runs wait until they are cancelled, or until this is called with `false`. */
export function holdTimings(page: Page, isHeld = true) {
  return page.evaluate((isHeld) => void (window.simulation = { isHeld }), isHeld);
}

export async function startAndFinishARound(page: Page) {
  await button(page, 'Run').click();
  await expect(page.getByText(/^[1-9]\d* of \d+ rounds done/)).toBeVisible(RUN_WAIT);
}

/** Playwright reports no downloads from stock Firefox, so there the link's own data is read. */
export async function downloadFrom(control: Locator) {
  const page = control.page();
  if (page.context().browser()!.browserType().name() !== 'firefox') {
    const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
    return readFile(await download.path());
  }
  const capture = await page.evaluateHandle(() => {
    const create = URL.createObjectURL;
    const blob = new Promise<Blob>((resolve) => {
      URL.createObjectURL = (source) => {
        resolve(source as Blob);
        return (URL.createObjectURL = create)(source);
      };
    });
    return { blob };
  });
  await control.click();
  const base64 = await capture.evaluate(async ({ blob }) =>
    (await (await blob).bytes()).toBase64(),
  );
  return Buffer.from(base64, 'base64');
}

/** What the first “Copy as Markdown” puts on the clipboard. */
export async function copiedMarkdown(page: Page): Promise<string> {
  await page.evaluate('void (navigator.clipboard.writeText = async (text) => (copied = text))');
  await button(page, 'Copy as Markdown').first().click();
  await expect(page.getByText('Copied', { exact: true })).toBeVisible();
  return page.evaluate('copied');
}

export async function downloadRun(page: Page): Promise<Run> {
  return JSON.parse(String(await downloadFrom(button(page, 'Download Run (JSON)'))));
}

/** Fills with console errors, uncaught exceptions and requests to another origin. */
export function watchForFaults(page: Page, siteUrl: string) {
  const faults: string[] = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('request', (request) => {
    const url = request.url().replace(/^blob:/, '');
    if (!url.startsWith(new URL(siteUrl).origin) && !url.startsWith('data:')) faults.push(url);
  });
  return faults;
}

/** Call before navigating. Gives a function that counts the page's live workers. */
export async function countWorkers(page: Page) {
  await page.addInitScript(() => {
    const live = new Set<Worker>();
    Object.assign(window, { liveWorkers: live });
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        live.add(this);
      }
      override terminate() {
        live.delete(this);
        super.terminate();
      }
    };
  });
  return () => page.evaluate<number>('liveWorkers.size');
}
