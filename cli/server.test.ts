import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { serveSite } from './server.ts';

const root = mkdtempSync(join(tmpdir(), 'server-'));
let site;
beforeAll(async () => {
  const files = [
    'site/index.html',
    'site/a.wasm',
    'site/assets/b.wasm',
    'site-b/outside.js',
    'outside.js',
    'mine/e.js',
    'mine/notes.txt',
  ];
  for (const file of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), file.includes('assets') ? file.repeat(500) : file);
  }
  site = await serveSite(join(root, 'site'), {
    modules: new Map([['engine', join(root, 'mine')]]),
  });
});
afterAll(async () => {
  await site.close();
  rmSync(root, { recursive: true });
});

/** Sends the path as written, which fetch would tidy first. */
function statusOf(path, headers = {}) {
  return new Promise((resolve, reject) => {
    get(site.url, { path, headers }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    );
  });
}

it('serves the site on loopback, isolated, with the type that streaming compilation needs', async () => {
  expect(new URL(site.url).hostname).toBe('127.0.0.1');
  expect(await (await fetch(site.url)).text()).toBe('site/index.html');
  expect(Object.fromEntries((await fetch(`${site.url}a.wasm`)).headers)).toMatchObject({
    'content-type': 'application/wasm',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
});

it.each([
  '/../outside.js',
  '/%2e%2e/outside.js',
  '/..%2foutside.js',
  '/..%5coutside.js',
  '/../site-b/outside.js',
  '/engine/../outside.js',
  '/engine/notes.txt',
  '/engine/notes.txt?.js',
  '/engine/notes.txt#.js',
  '/%00',
  '/%',
])('has nothing at %s', async (path) => {
  expect(await statusOf(path)).toBe(404);
});

it('serves an engine’s code, and outlives a malformed range', async () => {
  expect(await statusOf('/engine/e.js', { range: 'bytes=5-2' })).toBe(200);
});

it('compresses and lets browsers keep hashed files, but only for a network', async () => {
  const shared = await serveSite(join(root, 'site'), { sparesNetwork: true });
  const [kept, home] = [await fetch(`${shared.url}assets/b.wasm`), await fetch(shared.url)];
  expect(await kept.text()).toBe('site/assets/b.wasm'.repeat(500));
  expect(kept.headers.get('content-encoding')).toBe('gzip');
  expect(kept.headers.get('cache-control')).toContain('immutable');
  expect(home.headers.get('cache-control')).toBe('no-cache');
  await shared.close();
  const { headers } = await fetch(`${site.url}assets/b.wasm`);
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    null,
    'no-cache',
  ]);
});

it('can stand under a sub-path with no isolation, as on GitHub Pages', async () => {
  const pages = await serveSite(join(root, 'site'), { base: '/a/b/', isolated: false });
  const [home, above] = [await fetch(pages.url), await fetch(new URL('/', pages.url))];
  expect([home.status, above.status]).toEqual([200, 404]);
  expect(home.headers.has('cross-origin-opener-policy')).toBe(false);
  await pages.close();
});
