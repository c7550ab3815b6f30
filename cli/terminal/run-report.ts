import { countOf, formatValue } from '../../web/src/core/format/text.ts';
import { acrossRunSections } from '../../web/src/core/report/across-runs/sections.ts';
import { buildReport, furtherSections } from '../../web/src/core/report/report.ts';
import { anovaSection } from '../../web/src/core/report/analysis/analyze.ts';
import { sharpeningText } from '../../web/src/core/report/sharpening.ts';
import { rankedTable, unmeasuredTable } from '../../web/src/core/report/tables.ts';
import { failureLines } from '../../web/src/core/run/failures.ts';
import { roundCount, type Run } from '../../web/src/core/run/run.ts';
import { browserTitle } from '../../web/src/core/run/labels.ts';
import { print } from './output.ts';
import { printSection, foldConstantColumns, printTable } from './table.ts';

/** What a Run was made on, for the head of its results. */
export function runHeading(run: Run): string {
  const { environment, status, seed } = run;
  const rounds = `${countOf(roundCount(run), 'round')}${status === 'complete' ? '' : ` (${status})`}`;
  const clock = `a clock that ticks every ${formatValue(environment.clockStepNs, 'ns')}`;
  const machine = `${environment.os} (${environment.device})`;
  return `${browserTitle(environment)} on ${machine}: ${rounds}, ${clock}, seed ${seed}`;
}

function printAnova(runs: Run[]): void {
  const section = anovaSection(runs);
  if (section) printSection({ ...section, paragraphs: section.paragraphs.slice(0, 1) });
}

/** In the page's order: the finding, the ranked tables, the statistics, then the cautions. */
export function printRun(run: Run): void {
  const report = buildReport(run);
  print(`${runHeading(run)}\n`);
  print(`${[...report.summary, ...failureLines(run)].join('\n')}\n`);
  // The table of streams says all that a ranking of one would.
  const ranked = report.workloads.filter(
    ({ workload, ranked }) => !workload.fileBytes || ranked.length > 1,
  );
  for (const workload of ranked) printTable(foldConstantColumns(rankedTable(workload)));
  for (const section of furtherSections(report)) printSection({ ...section, figures: [] });
  if (report.unmeasured.length > 0) printTable(unmeasuredTable(report));
  if (report.headline) printAnova([run]);
  const sharpening = sharpeningText(run);
  if (sharpening) print(sharpening);
  if (report.noiseFloor) print(report.noiseFloor.text);
  for (const { message } of run.warnings) print(`Warning: ${message}`);
}

/** Several Runs are printed as one comparison, after what each has to say for itself. */
export function printRuns(runs: Run[]): void {
  const sections = acrossRunSections(runs);
  if (sections.length === 0) return runs.forEach(printRun);
  for (const run of runs) {
    const report = buildReport(run);
    const { summary, noiseFloor, unmeasured } = report;
    const gaps = unmeasured.map(({ cell }) => cell.problem!.reason);
    const warnings = run.warnings.map(({ message }) => `Warning: ${message}`);
    const remarks = [sharpeningText(run), noiseFloor?.text, ...warnings];
    const lines = new Set([summary[0], ...gaps, ...remarks].filter(Boolean));
    print(`${[runHeading(run), ...lines].join('\n  ')}\n`);
    for (const { tables } of furtherSections(report)) tables.forEach(printTable);
  }
  sections.forEach(printSection);
  printAnova(runs);
}
