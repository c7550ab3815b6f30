import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, it } from 'vitest';
import { readInput, readParsed } from './files.ts';
import { checkOutputPaths, replaceFiles, writeIntoFolder, writeOutput } from './output-files.ts';

let folder;
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'files-'));
  writeFileSync(at('old.json'), 'old');
});
// A deleted file's inode is soon used again, and would still count as an input.
const folders = [];
afterEach(() => folders.push(folder));
afterAll(() => folders.forEach((one) => rmSync(one, { recursive: true })));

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
  expect(() => checkOutputPaths([at('old.json')], [at('old.json')])).toThrow('one of the inputs');
});

it('replaces a file and leaves nothing beside it', () => {
  writeOutput(at('old.json'), 'né');
  expect(readFileSync(at('old.json'), 'utf8')).toBe('né');
  expect(readdirSync(folder)).toEqual(['old.json']);
});

it('keeps a file’s permissions, and writes through a link to it', () => {
  writeFileSync(at('private.csv'), 'old', { mode: 0o600 });
  symlinkSync(at('private.csv'), at('link.csv'));
  writeOutput(at('link.csv'), 'new');
  expect(readFileSync(at('private.csv'), 'utf8')).toBe('new');
  expect(statSync(at('private.csv')).mode & 0o777).toBe(0o600);
});

it('never replaces a file that was read, under any name', async () => {
  await readInput(at('old.json'));
  symlinkSync(at('old.json'), at('link.json'));
  expect(() => writeOutput(at('link.json'), 'new')).toThrow('one of the inputs');
  const parts = ['part.csv', 'old.json'].map((name) => [name, 'new']);
  expect(() => writeIntoFolder(folder, parts)).toThrow('one of the inputs');
  expect(readFileSync(at('old.json'), 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['link.json', 'old.json']);
});

it('replaces none of a folder’s files if one cannot be written', () => {
  const parts = ['old.json', 'missing/part.csv'].map((name) => [at(name), 'new']);
  expect(() => replaceFiles(parts)).toThrow('no such file');
  expect(readFileSync(at('old.json'), 'utf8')).toBe('old');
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
