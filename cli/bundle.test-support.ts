/** Runs the bundled command line as a user would. */
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DIST } from '../scripts/setup/folders.js';

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

interface Started {
  child: ChildProcess;
  finished: Promise<Outcome>;
  /** Resolves with the first match in its output, or rejects if it ends without one. */
  printed(pattern: RegExp): Promise<string>;
}

/** The lock on browsers lives here, so a test never waits for a command that it did not start. */
const TMPDIR = mkdtempSync(join(tmpdir(), 'cipherbench-'));
process.once('exit', () => rmSync(TMPDIR, { recursive: true, force: true }));

export function start(program: string, args: string[], options: SpawnOptions = {}): Started {
  const env = { ...process.env, FORCE_COLOR: undefined, TMPDIR, TEMP: TMPDIR, ...options.env };
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options, env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]!.setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  const finished = new Promise<Outcome>((resolve, reject) => {
    child.on('close', (code) => resolve({ code, ...output })).on('error', reject);
  });
  const printed = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout + output.stderr);
        if (match) resolve(match[0]);
      };
      child.stdout!.on('data', look);
      child.stderr!.on('data', look);
      look();
      finished.then(() => reject(new Error(`Never printed ${pattern}:\n${output.stderr}`)), reject);
    });
  return { child, finished, printed };
}

export const MAIN = join(DIST, 'cli', 'main.js');

export function startCipherbench(args: string[], options?: SpawnOptions): Started {
  return start(process.execPath, [MAIN, ...args], options);
}

export function cipherbench(args: string[], options?: SpawnOptions): Promise<Outcome> {
  return startCipherbench(args, options).finished;
}
