import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowsers } from './setup/browsers.js';
import { startWasm, ensureBuilt } from './setup/build.js';
import { runChecks } from './setup/checks.js';
import { DIST, REFERENCE_DATA } from './setup/folders.js';
import { closingLines, OUTCOMES, record, recordCargo } from './setup/outcomes.js';
import { ensurePackages } from './setup/packages.js';
import { packageProgram, say } from './setup/programs.js';
import { ensureCryptography } from './setup/python.js';
import { ensureRust } from './setup/rust.js';

/** These have no native tests; Vitest tests the modules that they build. */
const WITHOUT_GLUE = ['xtask', 'wasm', 'gscm-wasm'].map((name) => `--exclude=${name}`);
const REFERENCE_TESTS = existsSync(REFERENCE_DATA) ? ['--', '--include-ignored'] : [];
const CARGO_TEST = ['test', '--workspace', '--no-fail-fast', ...WITHOUT_GLUE, ...REFERENCE_TESTS];
const REPORTER = join(import.meta.dirname, 'setup', 'outcomes.js');

async function prepareUnitTests() {
  ensureCryptography();
  await ensureBuilt();
}

async function prepareJourneys() {
  await ensureBuilt();
  for (const name of await ensureBrowsers())
    record(`every journey in ${name}`, 'skipped', `needs ${name}`);
  if (!process.env.CI) record('the journeys marked @ci', 'skipped', 'needs CI=true');
  if (process.env.CIPHERBENCH_AUDIT) return;
  for (const check of ['axe on every step of the lessons', 'the rest of the journeys in Firefox'])
    record(check, 'skipped', 'needs CIPHERBENCH_AUDIT=1');
}

ensurePackages();
mkdirSync(DIST, { recursive: true });
rmSync(OUTCOMES, { force: true });
const vitest = packageProgram('vitest', 'vitest', 'run', '--reporter=default');
vitest.push(`--reporter=${REPORTER}`);
const playwright = packageProgram('@playwright/test', 'playwright', 'test');
playwright.push(`--reporter=list,${REPORTER}`);
await runChecks([
  {
    name: 'cargo',
    prepare: startWasm,
    env: ensureRust,
    commandLine: ['cargo', ...CARGO_TEST],
    read: recordCargo,
  },
  { name: 'vitest', prepare: prepareUnitTests, commandLine: vitest },
  // It keeps every core busy by itself.
  { name: 'playwright', prepare: prepareJourneys, commandLine: playwright, alone: true },
]);
say(closingLines());
