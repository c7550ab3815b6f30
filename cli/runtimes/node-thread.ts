/** Gives a thread of Node the globals that a Web Worker's script needs, and then runs that script. */
import { readFile } from 'node:fs/promises';
import { parentPort, workerData } from 'node:worker_threads';

const port = parentPort!;
// Node loads these when they are first read, which must not be inside a timed cold start.
const { fetch: fetchFromNetwork, Response } = globalThis;

async function fetchFilesToo(address: RequestInfo | URL, options?: RequestInit): Promise<Response> {
  if (!String(address).startsWith('file:')) return fetchFromNetwork(address, options);
  const url = new URL(String(address));
  const type = url.pathname.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
  return new Response(await readFile(url), { headers: { 'Content-Type': type } });
}

Object.assign(globalThis, {
  self: globalThis,
  fetch: fetchFilesToo,
  addEventListener: port.addEventListener.bind(port),
  removeEventListener: port.removeEventListener.bind(port),
  postMessage: port.postMessage.bind(port),
});

await import(/* @vite-ignore */ workerData);
