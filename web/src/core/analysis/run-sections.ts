/** What can be said of Runs as Runs, beyond a model of their samples. */
import { runsIn, type Source } from '../import/source.ts';
import { buildReport } from '../report/report.ts';
import { runStatistics } from '../report/run-statistics.ts';
import { nativeReferenceFigures } from './native-reference.ts';
import type { Section } from '../report/section.ts';

export function nativeSections(sources: Source[]): Section[] {
  const runs = runsIn(sources);
  const outputs = sources.filter((source) => source.kind === 'openssl');
  if (outputs.length === 0) return [];
  const rates = outputs.flatMap((output) => output.rates);
  const figures = runs.flatMap((run, index) =>
    nativeReferenceFigures(buildReport(run).cells, rates).map((figure) => {
      const title = `${figure.title} (run ${index + 1}, ${run.environment.browser})`;
      return runs.length > 1 ? { ...figure, title, table: { ...figure.table, title } } : figure;
    }),
  );
  const lead =
    figures.length > 0
      ? 'OpenSSL times its loop alone, with no copies. Compare only if it ran on the same machine. ' +
        'Output without its command line is taken to be encryption.'
      : 'Nothing in the output of openssl speed has the cipher, key size, direction and number of ' +
        'workers of anything timed here.';
  const paragraphs = [lead, ...outputs.flatMap(({ notes }) => notes)];
  return [{ title: 'Beside native OpenSSL', paragraphs, figures, tables: [] }];
}

export function runSections(sources: Source[]): Section[] {
  const runs = runsIn(sources);
  return runs.length === 0 ? [] : [...runStatistics(runs), ...nativeSections(sources)];
}
