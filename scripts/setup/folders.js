import { join, resolve } from 'node:path';
import './node-version.js';

export const ROOT = resolve(import.meta.dirname, '..', '..');

/** Where the user typed the command; npm itself runs scripts from the checkout's root. */
export const USER_FOLDER = process.env.INIT_CWD ?? process.cwd();

export const DIST = resolve(ROOT, process.env.CIPHERBENCH_DIST || 'dist');
/** The site and the command line on a simulated device, for the tests alone. */
export const SIMULATED = join(DIST, 'simulated');
/** Whether the build goes where package.json and the published site expect it. */
export const IS_USUAL_DIST = DIST === join(ROOT, 'dist');
export const TOOLCHAIN = join(ROOT, '.toolchain');
export const GENERATED = join(ROOT, 'web', 'src', 'generated');
/** Published vectors and tables that some tests check against. They are not ours to distribute. */
export const REFERENCE_DATA = join(ROOT, '..', 'shared');
