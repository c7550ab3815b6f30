/** Reading the user's files, and remembering which they were so that no output replaces one. */
import { createReadStream, existsSync, fstatSync, statSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import type { Opened } from '#core/import/analysis-file.ts';
import { openFiles, type NamedBytes } from '#core/import/open-files.ts';
import { inFile, MAX_INPUT_BYTES, runsIn } from '#core/import/source.ts';
import { textOf } from '#core/import/text.ts';
import { InputError, messageOf } from '#core/input-error.ts';
import { formatBytes } from '#core/format/text.ts';
import type { Run } from '#core/run/run.ts';
import { say } from './terminal/output.ts';

/** The files that this command reads, by device and inode, which no other spelling of a path hides. */
const inputs = new Set<string>();

/** "no such file or directory", without Node's code and system call. */
export function systemCause(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** What is at the path, if anything. `throwIfNoEntry: false` would throw for `run.json/x`. */
export function existing(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}

/** Null for anything but a file. `-` is the file that standard input was redirected from. */
function identityOf(path: string): string | null {
  if (path !== '-' && !existsSync(path)) return null;
  const stats = path === '-' ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : null;
}

export function noteInput(path: string): void {
  const identity = identityOf(path);
  if (identity) inputs.add(identity);
}

export function isInput(path: string): boolean {
  return inputs.has(identityOf(path) ?? '');
}

/** Reads a file, or standard input for `-`. */
export async function readInput(path: string): Promise<NamedBytes> {
  const name = path === '-' ? 'standard input' : path;
  const tooLarge = new Error(`it is over the limit of ${formatBytes(MAX_INPUT_BYTES)}`);
  try {
    noteInput(path);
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
