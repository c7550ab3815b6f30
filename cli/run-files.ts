/** Where `run`, `study` and `npm run bench` save their Runs. */
import { InputError, messageOf } from '#core/input-error.ts';
import { runsToJson, type Run } from '#core/run/run.ts';
import { samplesToCsv } from '#core/run/samples-csv.ts';
import { EXIT } from './exit-codes.ts';
import { checkOutputPaths, isStream, replaceFiles, writeOutput } from './output-files.ts';
import type { OutputOptions } from './terminal/document.ts';
import { say } from './terminal/output.ts';

export interface RunFiles extends OutputOptions {
  out?: string;
  csv?: string;
}

export function savesToStandardOutput({ out, csv }: RunFiles): boolean {
  return out === '-' || csv === '-';
}

export function checkRunFiles({ out, csv, json, markdown }: RunFiles, inputs?: string[]): void {
  if ([json, markdown, out === '-', csv === '-'].filter(Boolean).length > 1) {
    throw new InputError(
      'Only one of --json, --markdown, --out and --csv can go to standard output.',
    );
  }
  if (/\.(csv|html)$/i.test(out ?? '') || /\.json$/i.test(csv ?? '')) {
    throw new InputError(
      '--out saves JSON and --csv saves CSV. For HTML, give the saved file to `cipherbench report`.',
    );
  }
  checkOutputPaths([out, csv], inputs);
}

/** Keeps a command's Runs on disk as they finish. A file that cannot be written is reported once. */
export class RunSaver {
  /** Each output that has not failed, with what turns Runs into its text. */
  readonly #outputs = new Map<string, (runs: Run[]) => string>();
  hasFailed = false;

  constructor({ out, csv }: RunFiles) {
    if (out !== undefined) this.#outputs.set(out, runsToJson);
    if (csv !== undefined) this.#outputs.set(csv, samplesToCsv);
  }

  /** A stream cannot be written again, so it waits for the end. */
  saveSoFar(runs: Run[]): void {
    for (const [path, toText] of this.#outputs) {
      if (!isStream(path)) this.#attempt(path, () => replaceFiles([[path, toText(runs)]]));
    }
  }

  saveAll(runs: Run[]): void {
    for (const [path, toText] of this.#outputs) {
      this.#attempt(path, () => writeOutput(path, toText(runs)));
    }
  }

  /** The other file and the printed results are still worth having, so this does not throw. */
  #attempt(path: string, write: () => void): void {
    try {
      write();
    } catch (error) {
      say(`error: ${messageOf(error)}`);
      process.exitCode ??= EXIT.failed;
      this.hasFailed = true;
      this.#outputs.delete(path);
    }
  }
}
