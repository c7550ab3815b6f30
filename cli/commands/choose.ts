import { adviceFrom, codeFor } from '#features/choose/advice.ts';
import { answerFor, type Answer } from '#features/choose/answer.ts';
import { idleEngines, whyNoCandidate, withEnginesOf } from '#features/choose/candidates.ts';
import { adviceDocument } from '#features/choose/document.ts';
import { FIELDS, readUsageForm, USAGE_PRESETS, type Field } from '#features/choose/form.ts';
import { planFor } from '#features/choose/plan.ts';
import { NEEDS, type Usage } from '#features/choose/usage.ts';
import type { Catalog } from '#core/catalog/catalog.ts';
import { InputError } from '#core/input-error.ts';
import { precisionFromOptions } from '#core/plan/precision.ts';
import { poolRepeats } from '#core/report/repeats.ts';
import type { Run } from '#core/run/run.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { defineCommand, refuseTimingFlags } from '../command.ts';
import { EXIT, Failure } from '../exit-codes.ts';
import { readRuns } from '../files.ts';
import { addPlanFlags, optionsOf, type PlanFlags } from '../plan-flags.ts';
import { savesToStandardOutput } from '../run-files.ts';
import { addRunOptions, runInBrowsers, type RunOptions } from '../run-plan.ts';
import { adviceToJson } from '../terminal/choose-json.ts';
import { markdownOption, printDocument } from '../terminal/document.ts';
import { printJson, say } from '../terminal/output.ts';

const WORKLOAD_FLAGS = ['preset', ...(Object.keys(FIELDS) as Field[]), 'needs', 'rust'] as const;

type ChooseOptions = RunOptions &
  PlanFlags &
  Partial<Record<(typeof WORKLOAD_FLAGS)[number], string>>;

/** The flags are the page's parameters, and are read by the same code. */
function usageOf(options: ChooseOptions): Usage {
  const given = WORKLOAD_FLAGS.filter((name) => options[name] !== undefined);
  const form = readUsageForm(
    new URLSearchParams(given.map((name) => [name, String(options[name])])),
  );
  if (form.ignored) {
    const known = USAGE_PRESETS.map(({ id }) => id).join(', ');
    throw new InputError(`Unknown preset "${options.preset}". Choose from: ${known}.`);
  }
  const problems = Object.entries(form.problems).map(([name, problem]) => `--${name}: ${problem}`);
  if (!form.usage) throw new InputError(problems.join('\n'));
  if (options.sizes) say(`Read --sizes as: ${form.sizeReadings.join('; ')}`);
  return form.usage;
}

async function time(
  usage: Usage,
  options: ChooseOptions,
): Promise<{ runs: Run[]; catalog: Catalog }> {
  const precision = precisionFromOptions(optionsOf(options));
  let known: Catalog = CATALOG;
  const runs = await runInBrowsers(
    options,
    (catalog) => {
      // Every browser gets this one plan, so it must not depend on what the first of them lacks.
      known = { ...catalog, rows: catalog.rows.map((row) => ({ ...row, unavailable: null })) };
      const impasse = whyNoCandidate(usage, known);
      if (impasse) throw new InputError(impasse);
      return { ...planFor(usage, known), ...(precision && { precision }) };
    },
    { usage },
  );
  return { runs, catalog: known };
}

async function read(paths: string[]): Promise<{ runs: Run[]; catalog: Catalog }> {
  refuseTimingFlags(command, [...WORKLOAD_FLAGS, 'json', 'markdown']);
  const runs = [...new Map((await readRuns(paths)).map((run) => [run.id, run])).values()];
  return { runs, catalog: withEnginesOf(runs, CATALOG) };
}

const command = defineCommand(
  'choose',
  'Recommend a cipher and a library for a workload, with code',
  [
    '--preset chat',
    '--sizes 160,8KiB --rate 2000 --needs constant-time --browser chromium,firefox --json',
    '--preset upload --engine ./my-engine.ts',
  ],
)
  .argument('[file...]', 'answer from these Runs, instead of timing')
  .option('--json', 'print {pick: {cipher, implementation}, speed_matters, …}')
  .addOption(markdownOption())
  .optionsGroup('Workload:')
  .option(
    '--preset <name>',
    `${USAGE_PRESETS.map(({ id }) => id).join(', ')}; it fills in the workload flags that you leave out (default: ${USAGE_PRESETS[0]!.id})`,
  );
for (const [name, { label, hint }] of Object.entries(FIELDS))
  command.option(`--${name} <value>`, `${label}. ${hint}`);
command
  .option(
    '--needs <list>',
    `what the cipher and library must offer: ${Object.keys(NEEDS).join(', ')}`,
    (text: string, earlier = '') => `${earlier},${text}`,
  )
  .option('--rust', 'also consider Rust crates, and not only packages from npm');
addPlanFlags(command, ['precision', 'time-limit']);

export const chooseCommand = addRunOptions(command).action(
  async (paths: string[], options: ChooseOptions) => {
    const usage = usageOf(options);
    const { runs, catalog } = await (paths.length > 0 ? read(paths) : time(usage, options));
    const answers = poolRepeats(runs).flatMap((repeats): Answer[] => {
      const answer = answerFor(usage, repeats, catalog);
      if (typeof answer !== 'string') return [answer];
      say(`error: The Run from ${repeats.label} is not used. ${answer}`);
      process.exitCode ??= paths.length > 0 ? EXIT.badInput : EXIT.failed;
      return [];
    });
    if (answers.length === 0) throw new Failure('None of the Runs can be used for this workload.');
    if (savesToStandardOutput(options)) return;
    const found = adviceFrom(answers);
    const advice = { ...found, notes: [...found.notes, ...idleEngines(usage, catalog)] };
    const snippet = advice.pick && codeFor(advice.pick, answers[0]!);
    if (options.json) printJson(adviceToJson(advice, snippet, answers));
    else printDocument(adviceDocument(advice, answers), options);
  },
);
