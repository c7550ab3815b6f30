/** What is said of one Run, or of several together. */
import { distinct } from '#core/collections.ts';
import { sectionBlocks, tableBlocks, textBlocks, type Document } from '#core/document/blocks.ts';
import type { DataTable } from '#core/document/model.ts';
import { countOf, formatValue } from '#core/format/text.ts';
import { failureLines } from '#core/run/failures.ts';
import { browserTitle } from '#core/run/labels.ts';
import { roundCount, type Run } from '#core/run/run.ts';
import { acrossRunSections } from './across-runs/sections.ts';
import { anovaSection } from './analysis/analyze.ts';
import { buildReport, furtherSections } from './report.ts';
import { sharpeningText } from './sharpening.ts';
import { speedsTables } from './speeds-table.ts';
import { rankedTable, unmeasuredTable } from './tables.ts';

/** What a Run was made on, for the head of its results. */
export function runHeading(run: Run): string {
  const { environment, status, seed } = run;
  const rounds = `${countOf(roundCount(run), 'round')}${status === 'complete' ? '' : ` (${status})`}`;
  const clock = `a clock that ticks every ${formatValue(environment.clockStepNs, 'ns')}`;
  const machine = `${environment.os} (${environment.device})`;
  return `${browserTitle(environment)} on ${machine}: ${rounds}, ${clock}, seed ${seed}`;
}

export function warningsOf({ warnings }: Run): Document {
  return textBlocks('warning', ...warnings.map(({ message }) => message));
}

/** To three digits, and with only the main columns. */
function abridged({ columns, rows, ...table }: DataTable): DataTable {
  const kept = <T>(row: T[]): T[] =>
    row.filter((_, at) => !columns[at]!.isSupporting && !columns[at]!.isDetail);
  return {
    ...table,
    columns: kept(columns).map((one) =>
      one.unit === 'precise' ? { ...one, unit: 'number' } : one,
    ),
    rows: rows.map(kept),
  };
}

function anovaOf(runs: Run[], withDetails: boolean): Document {
  const section = anovaSection(runs);
  if (!section) return [];
  return [
    ...textBlocks('paragraph', section.paragraphs[0]),
    ...tableBlocks(withDetails ? section.tables : section.tables.map(abridged)),
  ];
}

export function runDocument(run: Run, withDetails: boolean): Document {
  const report = buildReport(run);
  const [finding, ...remarks] = report.summary;
  // The table of streams says all that a ranking of one would.
  const workloads = report.workloads.filter(
    ({ workload, ranked }) => !workload.fileBytes || ranked.length > 1,
  );
  return [
    ...textBlocks('paragraph', runHeading(run)),
    ...textBlocks('finding', finding),
    ...textBlocks('paragraph', ...remarks, ...failureLines(run)),
    ...tableBlocks(speedsTables(workloads, run.environment)),
    ...(withDetails ? tableBlocks(workloads.map(rankedTable), true) : []),
    ...furtherSections(report).flatMap((section) => sectionBlocks({ ...section, figures: [] })),
    ...(report.unmeasured.length > 0 ? tableBlocks([unmeasuredTable(report)]) : []),
    ...(report.headline ? anovaOf([run], withDetails) : []),
    ...textBlocks('paragraph', sharpeningText(run), report.noiseFloor?.text),
    ...warningsOf(run),
  ];
}

/** What one of several Runs has to say for itself. */
function ownPartOf(run: Run): Document {
  const report = buildReport(run);
  const { summary, noiseFloor, unmeasured } = report;
  const gaps = unmeasured.map(({ cell }) => cell.problem!.reason);
  const remarks = [summary[0], ...gaps, sharpeningText(run), noiseFloor?.text];
  return [
    { kind: 'list', lead: runHeading(run), items: distinct(remarks.flatMap((one) => one ?? [])) },
    ...warningsOf(run),
    ...tableBlocks(furtherSections(report).flatMap(({ tables }) => tables)),
  ];
}

/** Several Runs are one comparison, where they can be compared. */
export function runsDocument(runs: Run[], withDetails: boolean): Document {
  const sections = acrossRunSections(runs);
  if (sections.length === 0) return runs.flatMap((run) => runDocument(run, withDetails));
  return [
    ...runs.flatMap(ownPartOf),
    ...sections.filter(({ isDetail }) => withDetails || !isDetail).flatMap(sectionBlocks),
    ...anovaOf(runs, withDetails),
  ];
}
