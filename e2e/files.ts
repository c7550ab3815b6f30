/** Files for a journey to give to a page or a command. */
import { readFileSync } from 'node:fs';
import type { Run } from '#core/run/run.ts';

export function file(name: string, text: string | Uint8Array) {
  const mimeType = name.endsWith('.json') ? 'application/json' : 'text/plain';
  return { name, mimeType, buffer: Buffer.from(text) };
}

/** A Run that the product measured, from `e2e/samples`. docs/development.md says how. */
export function storedRun(name: string): Run {
  return JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8'));
}
