/** Files for a journey to give to a page or a command. */
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import type { Run } from '../web/src/core/run/run.ts';

export function file(name: string, text: string | Uint8Array) {
  const mimeType = name.endsWith('.json') ? 'application/json' : 'text/plain';
  return { name, mimeType, buffer: Buffer.from(text) };
}

/** Writes a file into the test's folder, and gives its path. */
export function saved(name: string, content: unknown): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

/** A Run that the product measured, from `e2e/samples`. docs/development.md says how. */
export function storedRun(name: string): Run {
  return JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));
}
