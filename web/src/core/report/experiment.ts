/** The one methods section of an experiment, however many Runs it has, with its limits. */
import { groupBy } from '#core/collections.ts';
import type { Section } from '#core/document/model.ts';
import { poolRuns } from '#core/inference/pooled-runs.ts';
import type { Run } from '#core/run/run.ts';
import { cautionsOn } from './across-runs/cautions.ts';
import { machinesTable, runsText, unknownFacts } from './machines.ts';
import { methodsParagraph } from './methods.ts';
import { environmentTable } from './tables.ts';

/** Each kind of warning once, in the words of the first run that gave it. */
function warningsIn(runs: Run[]): string[] {
  const all = runs.flatMap(({ warnings }, at) =>
    warnings.map((warning) => ({ ...warning, run: at + 1 })),
  );
  return [...groupBy(all, ({ kind }) => kind).values()].map(([first, ...others]) => {
    const numbers = others.map(({ run }) => run);
    const alike = numbers.length > 0 ? ` ${runsText(numbers)} gave the same kind of warning.` : '';
    return `Run ${first!.run} warned: “${first!.message}”${alike}`;
  });
}

function limitsOf(runs: Run[]): string[] {
  const reach =
    runs.length > 1
      ? 'The results hold for these browsers and machines, which were not a random sample of any others.'
      : 'This is one run, so its intervals leave out how far runs differ, and it holds only for this browser and machine.';
  return [
    reach,
    'WebAssembly and JavaScript cannot use a processor’s AES instructions, so native code may rank the ciphers differently.',
    ...(runs.length > 1 ? [...cautionsOn(poolRuns(runs)), ...warningsIn(runs)] : []),
    ...unknownFacts(runs),
  ];
}

/** The first paragraph is that of the timing. `analysis` holds any on the model. */
export function experimentSection(runs: Run[], analysis: string[] = []): Section {
  const isAlone = runs.length === 1;
  return {
    title: 'Method and environment',
    paragraphs: [methodsParagraph(...runs), ...analysis, `Limits. ${limitsOf(runs).join(' ')}`],
    figures: [],
    tables: [isAlone ? environmentTable(runs[0]!) : machinesTable(runs)],
  };
}
