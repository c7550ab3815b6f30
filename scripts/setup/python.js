/** Finds or installs Python's `cryptography`, which is the other party in the tests of Choose's code. */
import { join } from 'node:path';
import { ROOT } from './folders.js';
import { attempt, outputOf, say } from './programs.js';

const FOLDER = join(ROOT, 'node_modules', '.python');
export const PYTHON_ENV = { ...process.env, PYTHONPATH: FOLDER };

export function hasCryptography() {
  const trial = 'import cryptography.cobblestone';
  return outputOf(['python3', '-c', trial], { env: PYTHON_ENV }) !== null;
}

/** Without Python or pip, those tests report themselves as skipped, except in CI. */
export function ensureCryptography() {
  if (hasCryptography() || outputOf(['python3', '-m', 'pip', '--version']) === null) return;
  say('Installing Python’s cryptography into node_modules…');
  const flags = ['--quiet', '--upgrade', '--target', FOLDER];
  attempt(['python3', '-m', 'pip', 'install', ...flags, 'cryptography==51.*']);
}
