/** Reading the user's files, and writing results whole or not at all. */
import { accessSync, constants, createReadStream, existsSync, realpathSync } from 'node:fs';
import { mkdirSync, rmSync, statSync, writeFileSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import type { Opened } from '../web/src/core/import/analysis-file.ts';
import { openFiles, type NamedBytes } from '../web/src/core/import/open-files.ts';
import { inFile, MAX_INPUT_BYTES, runsIn, textOf } from '../web/src/core/import/source.ts';
import { InputError, messageOf } from '../web/src/core/input-error.ts';
import { countOf, formatBytes } from '../web/src/core/format/text.ts';
import type { Run } from '../web/src/core/run/run.ts';
import { printData, say } from './terminal/output.ts';

/** "no such file or directory", without Node's code and system call. */
export function systemCause(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** Reads a file, or standard input for `-`. */
export async function readInput(path: string): Promise<NamedBytes> {
  const name = path === '-' ? 'standard input' : path;
  const tooLarge = new Error(`it is over the limit of ${formatBytes(MAX_INPUT_BYTES)}`);
  try {
    const stats = path === '-' ? undefined : statSync(path);
    if (stats?.isDirectory()) throw new Error('it is a folder');
    if (stats && stats.size > MAX_INPUT_BYTES) throw tooLarge;
    if (stats?.isFile()) return { name, bytes: await readFile(path) };
    const chunks: Buffer[] = [];
    let totalBytes = 0;
    for await (const chunk of stats ? createReadStream(path) : process.stdin) {
      chunks.push(chunk);
      totalBytes += chunk.length;
      if (totalBytes > MAX_INPUT_BYTES) throw tooLarge;
    }
    return { name, bytes: Buffer.concat(chunks) };
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${systemCause(error)}.`);
  }
}

/** Reads a text file and parses it, naming the file in any complaint. */
export async function readParsed<T>(path: string, parse: (text: string) => T): Promise<T> {
  const { name, bytes } = await readInput(path);
  return inFile(name, () => parse(textOf(bytes)));
}

/** The data in the files, with the model of a report that is among them. */
export async function openPaths(paths: string[]): Promise<Opened> {
  const files: NamedBytes[] = [];
  for (const path of paths) files.push(await readInput(path));
  const opened = await openFiles(files);
  opened.notes.forEach(say);
  return opened;
}

/** For a command that can use nothing but Runs. */
export async function readRuns(paths: string[]): Promise<Run[]> {
  const { sources } = await openPaths(paths);
  const other = sources.find(({ kind }) => kind !== 'runs');
  if (!other) return runsIn(sources);
  throw new InputError(`${other.name} holds no Runs. Give a JSON file that was saved with --out.`);
}

/** What is at the path, if anything. `throwIfNoEntry: false` would throw for `run.json/x`. */
export function existing(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

/** A device or a pipe, which must be written into and never replaced. */
function isStream(path: string): boolean {
  return existing(path)?.isFile() === false;
}

function realLocation(path: string): string {
  return existing(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

/** Call before any slow work. Refuses a path that cannot be written or would replace an input. */
export function checkOutputPaths(paths: (string | undefined)[], inputs: string[] = []): void {
  const taken = new Set(inputs.filter((path) => existing(path)?.isFile()).map(realLocation));
  for (const path of paths) {
    if (path === undefined || path === '-') continue;
    try {
      if (path === '') throw new Error('the path is empty');
      if (/[\\/]$/.test(path) || existing(path)?.isDirectory()) throw new Error('it is a folder');
      if (existing(path)) accessSync(path, constants.W_OK);
      if (isStream(path)) continue;
      if (!existing(dirname(path))) throw new Error(`the folder ${dirname(path)} does not exist`);
      const location = realLocation(path);
      if (taken.has(location)) throw new Error('this command already uses that file');
      taken.add(location);
      // Permissions alone miss a full disk, a name that is too long and Windows' own rules.
      const trial = `${location}.${process.pid}`;
      writeFileAtomic.sync(trial, ' ');
      rmSync(trial);
    } catch (error) {
      throw new InputError(`Cannot write "${path}": ${systemCause(error)}.`);
    }
  }
}

function replaceFile(path: string, contents: string): void {
  try {
    if (isStream(path)) writeFileSync(path, contents);
    else writeFileAtomic.sync(path, Buffer.from(contents));
  } catch (error) {
    throw new InputError(`Cannot write "${path}": ${systemCause(error)}.`);
  }
}

/** Replaces a file in one step, or writes to standard output for `-`. */
export function writeOutput(path: string, contents: string): void {
  if (path === '-') return printData(contents);
  replaceFile(path, contents);
  say(`Wrote ${path}`);
}

/** Call before any slow work. */
export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot write into "${path}": ${systemCause(error)}.`);
  }
}

export function writeIntoFolder(folder: string, files: [name: string, contents: string][]): void {
  for (const [name, contents] of files) replaceFile(join(folder, name), contents);
  say(`Wrote ${countOf(files.length, 'file')} into ${folder}`);
}
