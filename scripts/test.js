import { ensureBrowsers } from './setup/browsers.js';
import { ensureBuilt, ensureWasm } from './setup/build.js';
import { runChecks } from './setup/checks.js';
import { ensurePackages } from './setup/packages.js';
import { packageProgram } from './setup/programs.js';
import { ensureRust } from './setup/rust.js';

/** These have no native tests; Vitest tests the modules that they build. */
const WITHOUT_GLUE = ['xtask', 'wasm', 'gscm-wasm'].map((name) => `--exclude=${name}`);

ensurePackages();
await runChecks([
  { name: 'vitest', prepare: ensureWasm, commandLine: packageProgram('vitest', 'vitest', 'run') },
  {
    name: 'cargo',
    env: ensureRust,
    commandLine: ['cargo', 'test', '--workspace', ...WITHOUT_GLUE],
  },
  {
    name: 'playwright',
    prepare: () => ensureBuilt().then(ensureBrowsers),
    commandLine: packageProgram('@playwright/test', 'playwright', 'test'),
    // Its browsers are timing.
    alone: true,
  },
]);
