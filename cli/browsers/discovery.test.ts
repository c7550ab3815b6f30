import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findBrowser } from './discovery.ts';
import { readBrowserChoices } from './targets.ts';

function machine(platform, files, env = {}) {
  return {
    platform,
    env,
    home: '/Users/me',
    exists: (path) => files.includes(path),
    onPath: (command) => files.find((path) => path === `/usr/bin/${command}`) ?? null,
    playwrightPath: async (engine) => `/cache/${engine}`,
  };
}

const WINDOWS = {
  PROGRAMFILES: 'C:\\Program Files',
  'PROGRAMFILES(X86)': 'C:\\Program Files (x86)',
};

describe('findBrowser', () => {
  it.each([
    ['linux', 'firefox', '/usr/bin/firefox-esr', 'stock'],
    ['linux', 'chromium', '/usr/bin/google-chrome', 'stock'],
    ['linux', 'webkit', '/usr/bin/WebKitWebDriver', 'webdriver'],
    ['linux', 'firefox', '/cache/firefox', 'playwright'],
    ['darwin', 'chrome', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', 'stock'],
    ['darwin', 'firefox', '/Users/me/Applications/Firefox.app/Contents/MacOS/firefox', 'stock'],
    ['darwin', 'safari', '/usr/bin/safaridriver', 'webdriver'],
    [
      'win32',
      'chromium',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
      'stock',
    ],
    ['win32', 'firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe', 'stock'],
  ])('on %s finds %s at %s', async (platform, name, path, build) => {
    expect(await findBrowser(name, machine(platform, [path], WINDOWS))).toMatchObject({
      path,
      build,
    });
  });

  it('prefers stock Firefox, but Playwright’s WebKit', async () => {
    const files = [
      '/usr/bin/firefox',
      '/cache/firefox',
      '/usr/bin/WebKitWebDriver',
      '/cache/webkit',
    ];
    expect((await findBrowser('firefox', machine('linux', files))).build).toBe('stock');
    expect((await findBrowser('webkit', machine('linux', files))).build).toBe('playwright');
  });

  it('does not pass another browser off as the one asked for', async () => {
    const files = ['/usr/bin/chromium'];
    expect(await findBrowser('chrome', machine('linux', files))).toBeNull();
    const env = { CIPHERBENCH_CHROMIUM: '/gone' };
    expect(await findBrowser('chromium', machine('linux', files, env))).toBeNull();
  });
});

describe('readBrowserChoices', () => {
  it('takes names in any case, paths, and name=path', () => {
    expect(
      readBrowserChoices('Firefox, firefox,C:\\Edge\\msedge.exe,webkit=/opt/run,'),
    ).toMatchObject([
      { name: 'firefox' },
      { name: 'chromium', path: 'C:\\Edge\\msedge.exe' },
      { name: 'webkit', path: '/opt/run' },
    ]);
  });

  it('takes spaces for commas, but not those within a path', () => {
    const folder = mkdtempSync(join(tmpdir(), 'browsers '));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [path, gone] = [join(folder, 'Google Chrome'), join(folder, 'Microsoft Edge')];
    writeFileSync(path, '');
    const labels = (text) => readBrowserChoices(text).map(({ label }) => label);
    expect(labels('chromium firefox')).toEqual(['chromium', 'firefox']);
    expect(labels(`firefox ${path} edge=${path} webkit`)).toEqual([
      'firefox',
      path,
      `edge=${path}`,
      'webkit',
    ]);
    expect(labels(`firefox ${gone}`)).toEqual(['firefox', gone]);
  });

  it.each([
    ['firefox netscape', 'Unknown browser "netscape"'],
    ['netscape', 'Unknown browser "netscape"'],
    ['/opt/run', 'chromium=/opt/run'],
    [' , ', 'at least one'],
  ])('refuses "%s"', (text, message) => {
    expect(() => readBrowserChoices(text)).toThrow(message);
  });
});
