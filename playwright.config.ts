import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig, type LaunchOptions, type Project } from '@playwright/test';
import { findBrowser, launchOptionsFor, THIS_MACHINE } from './cli/browsers/discovery.ts';
import { DIST } from './scripts/setup/folders.js';

/** Specs that drive the command line start their own browsers, so they run once. */
const COMMAND_LINE_SPECS = /[\\/]cli[^\\/]*\.spec\.ts$/;

/** Firefox takes what differs by engine and one path through each page. An audit gives it all that it can run. */
const FIREFOX_JOURNEYS = process.env.CIPHERBENCH_AUDIT
  ? { grepInvert: /@chromium/ }
  : { grep: /@firefox/ };

// The same engine without the rest of the browser, which takes a fifth off its journeys.
process.env.CIPHERBENCH_CHROMIUM ??= THIS_MACHINE.onPath('chromium-headless-shell') ?? '';

/** For each new window Chromium loads pages of its own, which cost more than most journeys do. */
const CHROMIUM_EXTRAS = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];
/** A second list of features replaces Playwright's, so those of its that matter here are repeated. */
const PLAYWRIGHT_DISABLES = ['HttpsUpgrades', 'PaintHolding', 'MediaRouter', 'OptimizationHints'];

async function journeysIn(
  browserName: 'chromium' | 'firefox',
  { args = [], ...options }: LaunchOptions,
  project: Project = {},
): Promise<Project[]> {
  const browser = await findBrowser(browserName);
  if (!browser && process.env.CI) throw new Error(`CI needs ${browserName}, and it is missing.`);
  if (!browser) return [];
  const { channel, ...usual } = launchOptionsFor(browser);
  const launchOptions = { ...usual, ...options, args: [...usual.args!, ...args] };
  const use = { browserName, channel, launchOptions };
  return [{ name: browserName, testIgnore: COMMAND_LINE_SPECS, use, ...project }];
}

export default defineConfig({
  testDir: 'e2e',
  // Journeys that wait for real timings, or repeat a check on every route. `.ci/run` sets CI.
  grepInvert: process.env.CI ? undefined : /@ci/,
  globalSetup: './e2e/build.ts',
  outputDir: join(DIST, 'test-results'),
  // No journey asserts a speed, so all run side by side. One more than the cores fills their waits.
  fullyParallel: true,
  workers: Math.min(availableParallelism() + 1, 6),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Storing the site for offline use has its own journeys, and would only slow the others.
  use: { screenshot: 'only-on-failure', serviceWorkers: 'block' },
  projects: [
    // Firefox is slow to start, so one copy takes all of its journeys, from the beginning.
    ...(await journeysIn(
      'firefox',
      { firefoxUserPrefs: { 'dom.ipc.processPrelaunch.enabled': false } },
      { workers: 1, ...FIREFOX_JOURNEYS },
    )),
    ...(await journeysIn('chromium', {
      args: [`--disable-features=${[...CHROMIUM_EXTRAS, ...PLAYWRIGHT_DISABLES]}`],
    })),
    { name: 'cli', testMatch: COMMAND_LINE_SPECS },
  ],
});
