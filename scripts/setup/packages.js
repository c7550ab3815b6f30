import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './folders.js';
import { attempt, giveUp, npm, say } from './programs.js';

/** @typedef {{version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[]}} Entry */

/** @param {string} path @returns {Record<string, Entry>} */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** @param {Entry} entry */
function isNativeHere({ os, cpu }) {
  return Boolean(os?.includes(process.platform) && cpu?.includes(process.arch));
}

/**
 * npm leaves a native package out without a word if the Node of the day did not suit it, and they
 * are also wrong in a folder that was copied from another system. On Linux, either C library's will do.
 * @param {Record<string, Entry>} locked @param {Record<string, Entry>} installed
 */
export function missingNativePackages(locked, installed) {
  /** @param {string} path */
  const familyOf = (path) => path.replace(/-(gnu|musl)$/, '');
  const present = Object.keys(installed).map(familyOf);
  return Object.entries(locked).flatMap(([path, entry]) =>
    isNativeHere(entry) && !present.includes(familyOf(path)) ? path : [],
  );
}

/** npm lists what it installed in a lock file of its own, so an `npm install` by hand counts. */
export function ensurePackages() {
  const locked = packagesIn(join(ROOT, 'package-lock.json'));
  const readInstalled = () => packagesIn(join(ROOT, 'node_modules', '.package-lock.json'));
  const installed = readInstalled();
  const lacksNative = missingNativePackages(locked, installed).length > 0;
  const isComplete = Object.entries(locked).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (isComplete && !lacksNative) return;
  say('Installing npm packages…');
  // `npm ci` empties node_modules first, which would pull it from under a running dev server.
  const verb =
    lacksNative || Object.keys(installed).length === 0 ? ['ci'] : ['install', '--no-save'];
  // Flags given to the outer npm, such as --global or --dry-run, reach this one as settings.
  const settings = [
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-global',
    '--no-dry-run',
  ];
  if (!attempt(npm(...verb, ...settings, '--prefix', ROOT, '--loglevel=error'))) {
    giveUp('Could not install the npm packages. Check your connection, then run: npm ci');
  }
  const [missing] = missingNativePackages(locked, readInstalled());
  if (missing)
    giveUp(`npm left out ${missing}, which the build needs. Check your connection, and try again.`);
}
