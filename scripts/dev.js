/** Vite's dev server. A change to Rust rebuilds the WebAssembly, and the page then reloads. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureWasm, RUST_SOURCES } from './setup/build.js';
import { GENERATED, ROOT } from './setup/folders.js';
import { ensurePackages } from './setup/packages.js';
import { say } from './setup/programs.js';

const { values } = parseArgs({ options: { port: { type: 'string' }, host: { type: 'string' } } });
ensurePackages();
await ensureWasm();

const { createServer } = await import('vite');
const server = await createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  clearScreen: false,
  server: {
    host: values.host,
    port: values.port === undefined ? undefined : Number(values.port),
    // The modules are written one by one, and the page must not load half of a build.
    watch: { ignored: (path) => resolve(path).startsWith(GENERATED) },
  },
});
await server.listen();
server.printUrls();

/** In a process of its own, so that the server answers meanwhile and outlives a compile error. */
async function rebuildWasm() {
  const build = spawn(process.execPath, [join(ROOT, 'scripts', 'build.js'), 'wasm'], {
    stdio: 'inherit',
  });
  const [code] = await once(build, 'exit');
  if (code !== 0) return say('The page keeps the last WebAssembly that built.');
  server.environments.client.moduleGraph.invalidateAll();
  server.ws.send({ type: 'full-reload' });
}

const rustPaths = RUST_SOURCES.map((path) => join(ROOT, path));
let queue = Promise.resolve();
let isQueued = false;
server.watcher.add(rustPaths).on('all', (_, path) => {
  if (isQueued || !rustPaths.some((source) => path.startsWith(source))) return;
  isQueued = true;
  queue = queue.then(() => {
    isQueued = false;
    return rebuildWasm();
  });
});
