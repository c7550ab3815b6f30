import type { Catalog } from '#core/catalog/catalog.ts';
import { formatValue } from '#core/format/text.ts';
import { InputError } from '#core/input-error.ts';
import type { Plan } from '#core/plan/plan.ts';
import { MAX_TRIALS, subjectOf, USUAL_PLANTED_PERCENT } from '#core/report/calibrate.ts';
import { CELL_COLUMNS } from '#core/run/samples-csv.ts';
import { calibrationDocument } from '#features/bench/calibration-reading.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { addBrowserOptions, userEnginesIn, type BrowserOptions } from '../browsers/options.ts';
import { browserTitle } from '#core/run/labels.ts';
import { inOneBrowser } from '../browsers/visit.ts';
import { defineCommand, percentage, wholeNumber } from '../command.ts';
import { Failure } from '../exit-codes.ts';
import { addPlanFlags, planFromFlags, type PlanFlags } from '../plan-flags.ts';
import { markdownOption, printDocument, type OutputOptions } from '../terminal/document.ts';
import { printJson, progressBar, snakeCased } from '../terminal/output.ts';

type CalibrateOptions = BrowserOptions &
  PlanFlags & { trials: number; planted: number } & OutputOptions;

/** For one trial that has a precision. */
const USUAL_TIME_LIMIT = '10s';

function trialPlan(options: CalibrateOptions, catalog: Catalog): Plan {
  const { impl, precision, 'time-limit': timeLimit = precision && USUAL_TIME_LIMIT } = options;
  const plan = planFromFlags({ size: '16KiB', ...options, 'time-limit': timeLimit }, catalog);
  if (impl) return plan;
  // A user's engine is the subject if there is one.
  const implementations = [userEnginesIn(catalog, options).at(-1) ?? 'rustcrypto'];
  return { ...plan, grids: plan.grids.map((grid) => ({ ...grid, implementations })) };
}

const command = defineCommand(
  'calibrate',
  'Check how often this machine’s timings give a false difference, or miss a real one',
  ['--trials 200', '--impl webcrypto --browser firefox --json', '--precision 2% --planted 2%'],
)
  .option('--trials <n>', 'how many runs to make', wholeNumber(1, MAX_TRIALS), 40)
  .option(
    '--planted <percent>',
    'the slowdown to add on purpose, to see whether it is found',
    percentage,
    USUAL_PLANTED_PERCENT,
  )
  .option('--json', 'print {trials, false_alarms, planted_percent, detected, …}')
  .addOption(markdownOption());
addPlanFlags(command, ['cipher', 'impl', 'key', 'size', 'rounds', 'precision', 'time-limit']);

export const calibrateCommand = addBrowserOptions(command, 'one').action(
  async (options: CalibrateOptions) => {
    const { trials, planted: plantedPercent } = options;
    if (plantedPercent === 0 || plantedPercent > 100) {
      throw new InputError('--planted must be above 0% and at most 100%.');
    }
    if (!options.engine && !options.url) subjectOf(trialPlan(options, CATALOG), CATALOG);
    const { result, browser, plan, subject } = await inOneBrowser(options, async (session) => {
      const browser = browserTitle(session.environment);
      const plan = trialPlan(options, session.catalog);
      const subject = subjectOf(plan, session.catalog);
      const watch = { onProgress: progressBar(browser) };
      const result = await session.perform('calibrate', { trials, plan, plantedPercent }, watch);
      return { result, browser, plan, subject };
    });
    if (result.trials === 0) throw new Failure('No trial was finished.');
    const { cipher, implementation, messageBytes } = subject;
    const heading = `${cipher} from ${implementation} on ${formatValue(messageBytes, 'bytes')}, in ${browser}`;
    if (!options.json) return printDocument(calibrationDocument(result, heading), options);
    const levels = Object.entries(snakeCased(subject)).filter(([name]) =>
      CELL_COLUMNS.includes(name),
    );
    const precision = plan.precision?.percent ?? null;
    printJson({
      ...snakeCased(result),
      browser,
      ...Object.fromEntries(levels),
      precision_percent: precision,
    });
  },
);
