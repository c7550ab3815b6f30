/** Where `run`, `study` and `npm run bench` save their Runs. */
import { InputError, messageOf } from '../web/src/core/input-error.ts';
import { runsToJson } from '../web/src/core/run/run-file.ts';
import type { Run } from '../web/src/core/run/run.ts';
import { samplesToCsv } from '../web/src/core/run/samples-csv.ts';
import { EXIT } from './exit-codes.ts';
import { checkOutputPaths, writeOutput } from './files.ts';
import { say } from './terminal/output.ts';

export interface RunFiles {
  out?: string;
  csv?: string;
  /** The command's own JSON, which takes standard output. */
  json?: boolean;
}

export function savesToStandardOutput({ out, csv }: RunFiles): boolean {
  return out === '-' || csv === '-';
}

export function checkRunFiles({ out, csv, json }: RunFiles, inputs?: string[]): void {
  if ([json, out === '-', csv === '-'].filter(Boolean).length > 1) {
    throw new InputError('Only one of --json, --out and --csv can go to standard output.');
  }
  if (/\.(csv|html)$/i.test(out ?? '') || /\.json$/i.test(csv ?? '')) {
    throw new InputError(
      '--out saves JSON and --csv saves CSV. For HTML, give the saved file to `cipherbench report`.',
    );
  }
  checkOutputPaths([out, csv], inputs);
}

export function saveRuns(runs: Run[], { out, csv }: RunFiles): void {
  for (const [path, write] of [
    [out, runsToJson],
    [csv, samplesToCsv],
  ] as const) {
    try {
      if (path !== undefined) writeOutput(path, write(runs));
    } catch (error) {
      // The other file and the printed results are still worth having.
      say(`error: ${messageOf(error)}`);
      process.exitCode ??= EXIT.failed;
    }
  }
}
