/** What the journeys of the command line share. */
import type { SpawnOptions } from 'node:child_process';
import { join } from 'node:path';
import { test } from '@playwright/test';
import { findBrowser, type BrowserEngine } from '../cli/browsers/discovery.ts';
import { start, type Outcome } from '../cli/bundle.test-support.ts';
import { SIMULATED } from '../scripts/setup/folders.js';

export * from '../cli/bundle.test-support.ts';

/** The same command line on the simulated device, whose times are in `simulated/device.ts`. */
export function simulated(args: string[], options?: SpawnOptions): Promise<Outcome> {
  return start(process.execPath, [join(SIMULATED, 'cli', 'main.js'), ...args], options).finished;
}

/** Skips the test for want of a browser, except in CI, which must have them all. */
export async function needs(...engines: BrowserEngine[]): Promise<void> {
  for (const engine of engines) {
    test.skip(!process.env.CI && !(await findBrowser(engine)), `Needs ${engine}.`);
  }
}

/** Chromium as a user's command finds it, where other journeys may get its headless shell. */
export const WHOLE_CHROMIUM = { CIPHERBENCH_CHROMIUM: '' };

/** One small cell, so that a test spends its time on what it is testing. */
export const TINY_PLAN = ['--impl', 'tuned', '--size', '64', '--rounds', '2'];
