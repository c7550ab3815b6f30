/** What a report says of Runs: their results, and how each was made. */
import type { Section } from '#core/document/model.ts';
import { rankedFigure, scalingFigures, sizeFigures } from '#core/report/figures.ts';
import { findingFor } from '#core/report/finding.ts';
import { failureLines } from '#core/run/failures.ts';
import { furtherSections, type Report } from '#core/report/report.ts';
import {
  cellStatisticsTable,
  checksTable,
  environmentTable,
  rankedTable,
  unmeasuredTable,
} from '#core/report/tables.ts';

/** What a reader must know before trusting the numbers. */
export function cautionsOf({ run }: Report): string[] {
  const ending = {
    complete: [],
    cancelled: ['The run was cancelled.'],
    failed: [`The run failed: ${run.error}`],
  };
  return [
    ...ending[run.status],
    ...failureLines(run),
    ...run.warnings.map(({ message }) => message),
  ];
}

export interface ReportSection extends Section {
  /** Detail, which opens with a click and is not printed until then. */
  folded?: boolean;
}

export function resultSections(report: Report): ReportSection[] {
  return [...speedSections(report), ...furtherSections(report)];
}

function speedSections(report: Report): ReportSection[] {
  const { headline, workloads } = report;
  if (!headline) return [];
  const trends = [...sizeFigures(report, 'throughput'), ...scalingFigures(report)];
  const ranking = rankedFigure(headline);
  const others = workloads.filter((workload) => workload !== headline);
  return [
    {
      title: 'Results',
      paragraphs: report.noiseFloor ? [report.noiseFloor.text] : [],
      figures: [...trends, ranking],
      tables: [ranking.table],
    },
    {
      title: 'The other workloads',
      paragraphs: others.map(findingFor),
      figures: [],
      tables: others.map(rankedTable),
      folded: true,
    },
  ].filter(({ tables }) => tables.length > 0);
}

/** `number` tells it from the report's other runs, whose results are given only here. */
export function detailSection(report: Report, number?: number): ReportSection {
  const { run } = report;
  const isAlone = number === undefined;
  const own = isAlone
    ? []
    : [...report.summary, ...cautionsOf(report), report.noiseFloor?.text ?? []].flat();
  return {
    title: isAlone
      ? 'Every combination and check'
      : `Run ${number}: ${run.name ?? run.environment.browser}`,
    paragraphs: [...own, ...run.notes, `The run’s id is ${run.id}.`],
    figures: [],
    tables: [
      ...(isAlone ? [] : [environmentTable(run)]),
      unmeasuredTable(report),
      checksTable(run),
      ...(isAlone ? [cellStatisticsTable(report)] : []),
    ].filter(({ rows }) => rows.length > 0),
    folded: true,
  };
}
