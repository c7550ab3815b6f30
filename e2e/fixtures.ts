/** Serves the built site to each test on a free port. Navigate with `page.goto('./#/bench')`. */
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { serveSite, type ServerOptions, type SiteServer } from '../cli/server.ts';
import { DIST, SIMULATED } from '../scripts/setup/folders.js';

const HOSTINGS = {
  isolated: {},
  plain: { isolated: false },
  /** As on GitHub Pages: under a sub-path, with no isolation headers. */
  pages: { isolated: false, base: '/some/project/' },
} satisfies Record<string, ServerOptions>;

export const test = base.extend<{
  hosting: keyof typeof HOSTINGS;
  /** The shipped site really measures. The other gives the times in `simulated/device.ts`. */
  build: 'simulated' | 'shipped';
  folder: string;
  site: SiteServer;
}>({
  hosting: ['isolated', { option: true }],
  build: ['simulated', { option: true }],
  folder: ({ build }, use) => use(join(build === 'shipped' ? DIST : SIMULATED, 'site')),
  site: async ({ folder, hosting }, use) => {
    const site = await serveSite(folder, HOSTINGS[hosting]);
    await use(site);
    await site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

export { expect } from '@playwright/test';
