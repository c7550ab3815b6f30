/** What goes into a report, as plain data: the results, then one method, then the detail. */
import { distinct } from '#core/collections.ts';
import type { Attachment } from '#core/document/attachment.ts';
import type { Section } from '#core/document/model.ts';
import { listOf } from '#core/format/text.ts';
import type { Choices } from '#core/import/analysis-file.ts';
import type { OnProgress } from '#core/import/dataset.ts';
import { datasetToCsv, readDataset } from '#core/import/read-dataset.ts';
import { modelledSources, runsIn, type Source } from '#core/import/source.ts';
import { crossedFactors } from '#core/inference/model.ts';
import { InputError } from '#core/input-error.ts';
import { analyze, type Analysis } from '#core/report/analysis/analyze.ts';
import { modelParagraph } from '#core/report/analysis/methods.ts';
import { renamedRun } from '#core/report/analysis/names.ts';
import { experimentSection } from '#core/report/experiment.ts';
import { buildReport } from '#core/report/report.ts';
import { overviewOf } from '#core/report/run-sections.ts';
import { comparableRuns, distinctRuns, runTitle } from '#core/run/distinct.ts';
import { failureLines } from '#core/run/failures.ts';
import { csvFile, repetition, runFiles, shareable, type Scripts } from './files.ts';
import { cautionsOf, detailSection, resultSections, type ReportSection } from './run-results.ts';

export interface ReportContents {
  title: string;
  /** What it was made from. */
  subtitle: string;
  /** The first is the headline. */
  findings: string[];
  cautions: string[];
  sections: ReportSection[];
  scripts: Scripts;
  /** The first is the data, for other programs. */
  attachments: Attachment[];
}

function prose(title: string, paragraphs: string[]): Section {
  return { title, paragraphs, figures: [], tables: [] };
}

function tableContents(
  sources: Source[],
  choices: Choices,
  onProgress?: OnProgress,
): ReportContents {
  const dataset = readDataset(sources, choices, onProgress);
  const analysis = analyze(dataset, choices, onProgress);
  onProgress?.(0.9, 'writing the report');
  const { scripts, attachments } = repetition(sources, choices, analysis);
  const overview = overviewOf(sources);
  return {
    title: `Analysis of ${analysis.shown.observations.measure}`,
    subtitle: listOf(sources.map(({ name }) => name)),
    findings: [overview.finding ?? [], analysis.finding].flat(),
    cautions: analysis.notes,
    sections: [
      ...overview.sections,
      ...analysis.sections,
      prose('Method', [modelParagraph(analysis)]),
    ],
    scripts,
    attachments: [
      csvFile('data.csv', 'every row and column, as read', datasetToCsv(dataset)),
      ...attachments,
    ],
  };
}

/** Runs are worth a report even with nothing to model, unless the user asked for a model. */
function modelOfRuns(sources: Source[], choices: Choices): [Analysis | null, Section[]] {
  try {
    const analysis = analyze(readDataset(sources, choices), choices);
    if (crossedFactors(analysis.observations).length === 0) return [null, []];
    const [first, ...rest] = analysis.sections;
    // How the rows were chosen is small print under the ANOVA, and no part of a paper's method.
    const tables = first!.tables.map((table) => ({
      ...table,
      notes: [...(table.notes ?? []), ...analysis.notes],
    }));
    return [analysis, [{ ...first!, paragraphs: [analysis.finding], tables }, ...rest]];
  } catch (error) {
    const { response, factors, blocks, groups, tukey, by, depth, type, rename } = choices;
    const asked =
      type === 3 || [response, factors, blocks, groups, tukey, by, depth, rename].some(Boolean);
    if (asked || !(error instanceof InputError)) throw error;
    return [null, [prose('No ANOVA', [error.message])]];
  }
}

function runContents(sources: Source[], choices: Choices): ReportContents {
  const all = distinctRuns(runsIn(sources)).runs;
  const { runs: comparable, notes } = comparableRuns(runsIn(sources));
  const given = comparable.length > 0 ? comparable : all;
  const runs = given.map((run) => renamedRun(run, choices.rename));
  const reports = runs.map(buildReport);
  const [first, alone] = [reports[0]!, reports.length === 1];
  const once: Source[] = [
    { name: 'Runs', kind: 'runs', runs: given },
    ...sources.filter(({ kind }) => kind !== 'runs'),
  ];
  const overview = overviewOf(once, choices.rename, false);
  const [analysis, model] = modelOfRuns(modelledSources(once), choices);
  const { scripts, attachments } = repetition(sources, choices, analysis);
  const ofModel = analysis ? [modelParagraph(analysis)] : [];
  const method = experimentSection(comparable.length > 0 ? runs : runs.slice(0, 1), ofModel);
  const results = [...overview.sections, ...model].map((section) => ({
    ...section,
    folded: section.isDetail,
  }));
  const browsers = distinct(runs.map(({ environment }) => environment.browser));
  return {
    title: (alone && first.run.name) || `Cipher speeds in ${listOf(browsers)}`,
    subtitle: alone ? runTitle({ ...first.run, name: null }) : `${reports.length} runs`,
    findings: overview.finding ? [overview.finding] : first.summary,
    cautions: [...notes, ...(alone ? cautionsOf(first) : distinct(runs.flatMap(failureLines)))],
    sections: [
      ...(alone ? resultSections(first) : []),
      ...results,
      method,
      ...reports.map((report, at) => detailSection(report, alone ? undefined : at + 1)),
    ],
    scripts,
    attachments: [...runFiles(all, sources), ...attachments],
  };
}

/** It is made from the sources as it will hold them, so that it opens again to the same results. */
export function reportContents(
  given: Source[],
  options: Choices,
  onProgress?: OnProgress,
): ReportContents {
  const sources = shareable(given, options);
  const choices = { ...options, sheet: undefined };
  const table = sources.find(({ kind }) => kind === 'delimited');
  const hasRuns = runsIn(sources).length > 0;
  if (hasRuns && table) {
    throw new InputError(
      `${table.name} is a table, and one report cannot hold both Runs and tables. Make a report of each.`,
    );
  }
  const contents = hasRuns
    ? runContents(sources, choices)
    : tableContents(sources, choices, onProgress);
  return { ...contents, title: choices.title || contents.title };
}
