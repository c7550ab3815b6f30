/** Several Runs together: browser, system and device are factors, and the run is the replicate. */
import type { Section } from '#core/document/model.ts';
import { allPairs } from '#core/collections.ts';
import { countOf, listOf, formatEstimate, formatValue } from '#core/format/text.ts';
import type { Run } from '#core/run/run.ts';
import { mean } from '#core/stats/descriptive.ts';
import { fasterText, marginText, unresolvedRatioText, matrixSection } from '../verdicts.ts';
import { type Comparison, compareCells } from '#core/inference/comparison.ts';
import { leakSection } from '../leaks.ts';
import { summarise } from '../report.ts';
import { cautionsOn } from './cautions.ts';
import { comparableRuns } from '#core/run/distinct.ts';
import { sideBySideFigure, sizeFiguresBySetting } from './figures.ts';
import { poolRuns, type PooledRuns, type Setting } from '#core/inference/pooled-runs.ts';
import { cellRatiosTable, leadersTable, overallTable, runsTable, speedTables } from './tables.ts';

function contrastText({ a, b, speedup, p, verdict, within }: Comparison<Setting>): string {
  const ratio = formatEstimate(speedup, 'ratio');
  if (p === null)
    return `${a.label} ran at ${ratio} the speed of ${b.label} (too few runs to test)`;
  if (verdict === 'faster') return `${a.label} is ${fasterText({ speedup })} than ${b.label}`;
  return verdict === 'equivalent'
    ? `${a.label} and ${b.label} are equivalent within ${marginText(within!)}`
    : `it is unresolved whether ${a.label} or ${b.label} is faster, with a speed ratio of ${unresolvedRatioText(speedup)}`;
}

function findingOf({ runs, settings, shared }: PooledRuns, pairs: Comparison<Setting>[]): string {
  if (shared.length === 0)
    return `These ${runs.length} runs have no combination of contender and workload in common.`;
  const over = `Over the ${countOf(shared.length, 'combination')} of contender and workload timed in ${runs.length === 2 ? 'both' : `all ${runs.length}`} runs`;
  if (settings.length > 1) {
    const leads = pairs.slice(0, Math.min(settings.length - 1, 3));
    return `${over}, ${leads.map(contrastText).join('; ')}.`;
  }
  const logs = [...settings[0]!.logMeans.values()];
  const gap = formatValue(Math.expm1(Math.max(...logs) - Math.min(...logs)), 'share');
  return `${over} of ${settings[0]!.label}, the slowest run took ${gap} longer than the fastest.`;
}

function overallPairs({ settings, shared }: PooledRuns): Comparison<Setting>[] {
  if (shared.length === 0) return [];
  const pace = ({ logMeans }: Setting): number => mean([...logMeans.values()]);
  return compareCells(allPairs(settings.toSorted((a, b) => pace(a) - pace(b))));
}

/**
 * The first paragraph is the finding. Nothing for fewer than two distinct Runs with samples.
 * `withLimits` is false where the reader gets those in a methods section.
 */
export function acrossRunSections(given: Run[], withLimits = true): Section[] {
  const { runs, notes } = comparableRuns(given);
  if (runs.length < 2) return [];
  const pooled = poolRuns(runs);
  const pairs = overallPairs(pooled);
  // Repeats in one setting ask which contender is faster; several settings ask where it is faster.
  const repeated = pooled.settings.length === 1 ? summarise(pooled.cells, 'run') : null;
  const findings = [...(repeated?.summary ?? []), findingOf(pooled, pairs)];
  const matrices = repeated && matrixSection(repeated);
  const leaks = repeated && leakSection(repeated.leaks);
  const overview = [pairs.length > 0 ? overallTable(pairs) : null, leadersTable(pooled)];
  return [
    {
      title: 'Across runs',
      paragraphs: [...findings, ...notes, ...(withLimits ? cautionsOn(pooled) : [])],
      figures: [sideBySideFigure(pooled)],
      tables: [...overview, runsTable(runs)].filter((table) => table !== null),
    },
    ...[matrices, leaks].filter((section) => section !== null),
    {
      title: pooled.varying.length > 0 ? `By ${listOf(pooled.varying)}` : 'Run by run',
      paragraphs: [],
      figures: sizeFiguresBySetting(pooled),
      tables: [...speedTables(pooled), cellRatiosTable(pooled)].filter((table) => table !== null),
    },
  ];
}
