/** What can be said of Runs and OpenSSL's rates as such, beyond a model of their numbers. */
import { runsIn, type Source } from '#core/import/source.ts';
import { comparableRuns } from '#core/run/distinct.ts';
import type { Run } from '#core/run/run.ts';
import { acrossRunSections } from './across-runs/sections.ts';
import { renamedRun, type Renaming } from './analysis/names.ts';
import { costSection } from './cost-model.ts';
import { matrixSection } from './verdicts.ts';
import { buildReport } from './report.ts';
import type { Section } from '#core/document/model.ts';
import { opensslSections } from './openssl.ts';

interface Overview {
  /** Null for a lone Run, whose own results have a finding, and for a table. */
  finding: string | null;
  sections: Section[];
}

function runStatistics(given: Run[], withLimits: boolean): Section[] {
  const { runs, notes } = comparableRuns(given);
  if (runs.length !== 1) return acrossRunSections(given, withLimits);
  const report = buildReport(runs[0]!);
  const leftOut = { title: 'One run to analyse', paragraphs: notes, figures: [], tables: [] };
  const sections = [notes.length > 0 ? leftOut : null, matrixSection(report), costSection(report)];
  return sections.filter((section) => section !== null);
}

export function runSections(sources: Source[], renaming?: Renaming, withLimits = true): Section[] {
  const runs = runsIn(sources).map((run) => renamedRun(run, renaming));
  return [...runStatistics(runs, withLimits), ...opensslSections(sources)];
}

/** The same sections, with the finding that opens them set apart as a headline. */
export function overviewOf(sources: Source[], renaming?: Renaming, withLimits = true): Overview {
  const given = runsIn(sources);
  const sections = runSections(sources, renaming, withLimits);
  const [first, ...rest] = sections;
  if (!first || (given.length > 0 && comparableRuns(given).runs.length < 2)) {
    return { finding: null, sections };
  }
  const [finding, ...paragraphs] = first.paragraphs;
  return { finding: finding!, sections: [{ ...first, paragraphs }, ...rest] };
}
