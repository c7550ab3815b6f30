/** For a test of the bundled command line: the bundle, and a folder of its own. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeAll, beforeEach } from 'vitest';
import { ensureBuilt } from '../../scripts/setup/build.js';

let folder: string;
beforeAll(() => ensureBuilt(), 600_000);
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'cipherbench-test-'))));
afterEach(() => rmSync(folder, { recursive: true, force: true }));

export const path = (name: string) => join(folder, name);

/** Writes a file into the test's folder, and gives its path. */
export function saved(name: string, content: unknown): string {
  writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content));
  return path(name);
}

export function folderWith(files: Record<string, string>): string {
  for (const [name, text] of Object.entries(files)) saved(name, text);
  return folder;
}
