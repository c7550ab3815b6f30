/** A report fits its models again, which must not freeze the page. */
import { expose } from 'comlink';
import { reportHtml } from '#core/export/html/report.ts';
import type { Choices } from '#core/import/analysis-file.ts';
import type { Source } from '#core/import/source.ts';
import { IMPLEMENTATION_HUES } from '#libraries/catalog.ts';
import { reportOn } from '#features/studies/report.ts';

export function writeReport(sources: Source[], choices: Choices): string {
  return reportHtml(reportOn(sources, choices), IMPLEMENTATION_HUES);
}

expose(writeReport);
