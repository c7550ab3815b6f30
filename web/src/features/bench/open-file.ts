import { readRunFile } from '#core/import/open-files.ts';
import { inFile } from '#core/import/source.ts';
import { textOf } from '#core/import/text.ts';
import type { Design } from '#core/plan/options.ts';
import { isPlanFile, readPlanFile } from '#core/run/plan-file.ts';
import type { Run } from '#core/run/run.ts';

/** Far more than any plan takes. */
const PLAN_BYTES = 100_000;

export async function openPlanOrRuns(file: File): Promise<Design | Run[]> {
  const start = textOf(new Uint8Array(await file.slice(0, PLAN_BYTES).arrayBuffer()));
  return isPlanFile(start) ? inFile(file.name, () => readPlanFile(start)) : readRunFile(file);
}
