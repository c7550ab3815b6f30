import { fileNameFor } from '#core/format/text.ts';
import { runsToJson, type Run } from '#core/run/run.ts';

/** Safari and Firefox read the data some time after the click. */
const RELEASE_AFTER_MS = 60_000;

export function download(fileName: string, data: BlobPart, mimeType: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([data], { type: mimeType }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

export function fileStemFor(runs: Run[]): string {
  const { name, environment, startedAt } = runs[0]!;
  if (runs.length > 1) return `cipherbench ${runs.length} runs`;
  return name || `cipherbench ${environment.browser} ${startedAt.slice(0, 19)}`;
}

export function downloadRuns(runs: Run[]): void {
  download(fileNameFor(fileStemFor(runs), 'json'), runsToJson(runs), 'application/json');
}
