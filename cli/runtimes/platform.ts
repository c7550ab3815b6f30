/** Node, Deno or Bun as a place to measure in. Its workers run the very scripts that the site gives a browser. */
import { readdirSync } from 'node:fs';
import { availableParallelism, type } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker as NodeWorker, type TransferListItem } from 'node:worker_threads';
import { messageOf } from '#core/input-error.ts';
import type { Thread } from '#worker/call.ts';
import type { Platform } from '#worker/platform.ts';

const ASSETS = join(import.meta.dirname, '..', 'site', 'assets');

function siteScript(name: string): string {
  const file = readdirSync(ASSETS).find((one) => one.startsWith(`${name}-`) && one.endsWith('.js'));
  return pathToFileURL(join(ASSETS, file!)).href;
}

/** Node has no Web Workers, so `node-thread.ts` makes one of its own threads pass for one. */
function startNodeThread(scriptUrl: string): Thread {
  const worker = new NodeWorker(join(import.meta.dirname, 'node-thread.js'), {
    workerData: scriptUrl,
  });
  const events = new EventTarget();
  worker.on('message', (data) => events.dispatchEvent(new MessageEvent('message', { data })));
  worker.on('error', (error) =>
    events.dispatchEvent(Object.assign(new Event('error'), { message: messageOf(error) })),
  );
  return Object.assign(events, {
    postMessage: (message: unknown, transfer?: unknown[]) =>
      worker.postMessage(message, transfer as TransferListItem[]),
    terminate: () => void worker.terminate(),
  });
}

function startWorker(scriptUrl: string): Thread {
  return 'Worker' in globalThis
    ? new Worker(scriptUrl, { type: 'module' })
    : startNodeThread(scriptUrl);
}

// Deno and Bun also give a version of Node, which is the one that they imitate.
const browser = ['Deno', 'Bun', 'Node'].find((name) => process.versions[name.toLowerCase()])!;
const browserVersion = process.versions[browser.toLowerCase()]!;
const scriptUrl = siteScript('entry');

export const platform: Platform = {
  scriptUrl,
  visibility: { isHidden: () => false, timesHidden: () => 0, whenVisible: async () => {} },
  startThread: () => startWorker(scriptUrl),
  startVerifier: () => startWorker(siteScript('verifier')),
  identify: async () => ({
    browser,
    browserVersion,
    os: type(),
    device: 'server',
    userAgent: `${browser}/${browserVersion}`,
    cores: availableParallelism(),
  }),
  // The command line adds what the system says of its power.
  powerSource: async () => ({}),
};
