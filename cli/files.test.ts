import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { checkOutputPaths, readInput, readParsed, writeOutput } from './files.ts';

let folder;
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'files-'));
  writeFileSync(at('old.json'), 'old');
});
afterEach(() => rmSync(folder, { recursive: true }));

it('checks output paths without touching anything', () => {
  checkOutputPaths([at('old.json'), at('new.csv'), '-', undefined], [at('old.json/x')]);
  expect(readdirSync(folder)).toEqual(['old.json']);
  expect(readFileSync(at('old.json'), 'utf8')).toBe('old');
});

it('names what is wrong with an output path', () => {
  expect(() => checkOutputPaths([at('missing/run.json')])).toThrow('does not exist');
  expect(() => checkOutputPaths([folder])).toThrow('it is a folder');
  expect(() => checkOutputPaths([''])).toThrow('empty');
  expect(() => checkOutputPaths([at('old.json/run.json')])).toThrow('Cannot write');
  expect(() => checkOutputPaths([at('x'.repeat(300))])).toThrow('Cannot write');
  expect(() => checkOutputPaths([at('a'), `${folder}/./a`])).toThrow('already uses');
  expect(() => checkOutputPaths([at('old.json')], [at('old.json')])).toThrow('already uses');
});

it('replaces a file and leaves nothing beside it', () => {
  writeOutput(at('old.json'), 'né');
  expect(readFileSync(at('old.json'), 'utf8')).toBe('né');
  expect(readdirSync(folder)).toEqual(['old.json']);
});

it('reads UTF-16, as PowerShell redirects it', async () => {
  writeFileSync(at('wide.json'), '\ufeff["µ"]', 'utf16le');
  expect(await readParsed(at('wide.json'), JSON.parse)).toEqual(['µ']);
});

it('names the file and the cause when it cannot be read', async () => {
  await expect(readInput(at('none'))).rejects.toThrow(/none: no such file/);
  await expect(readInput(folder)).rejects.toThrow('it is a folder');
  await expect(readInput(at('old.json/x'))).rejects.toThrow(/x: not a directory/);
  truncateSync(at('old.json'), 200e6 + 1);
  await expect(readInput(at('old.json'))).rejects.toThrow('limit of 200 MB');
});
