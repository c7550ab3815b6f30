/** The flags that make a Plan. Their help is written from the catalog and the presets. */
import type { Command } from 'commander';
import type { Catalog } from '#core/catalog/catalog.ts';
import { InputError } from '#core/input-error.ts';
import { expandPlan } from '#core/plan/expand.ts';
import { PICKABLE_DIRECTIONS, PLAN_OPTIONS } from '#core/plan/options.ts';
import { planFromOptions, type PlanOptions } from '#core/plan/options.ts';
import { SCOPES } from '#core/operations/operation.ts';
import type { Plan } from '#core/plan/plan.ts';
import { PRESETS } from '#core/plan/presets.ts';
import { parseSizes } from '#core/plan/sizes.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { userEnginesIn } from './browsers/options.ts';
import { withIds } from './shown-names.ts';

export type PlanFlags = Omit<PlanOptions, 'file-size' | 'in-flight' | 'time-limit'> & {
  fileSize?: string;
  inFlight?: string;
  timeLimit?: string;
};

function ids(list: { id: string }[]): string {
  return list.map(({ id }) => id).join(', ');
}

const HELP: Record<(typeof PLAN_OPTIONS)[number], [value: string, description: string]> = {
  preset: ['name', `a ready-made plan: ${ids(PRESETS)}`],
  cipher: ['list', ids(CATALOG.ciphers)],
  impl: ['list', `implementations: ${ids(CATALOG.implementations)}, or all`],
  key: ['list', 'key sizes in bits, as in 128,256'],
  size: ['list', 'sizes of messages, or of a stream’s chunks, as in 16,1500,1KiB,1MB'],
  'file-size': ['list', 'sizes of the file that a stream encrypts, as in 2GB'],
  direction: ['list', `the operations to time: ${PICKABLE_DIRECTIONS.join(', ')}`],
  aad: ['list', 'sizes of associated data'],
  scope: ['list', `what each timing includes: ${SCOPES.join(', ')}`],
  'in-flight': ['list', 'how many calls an asynchronous implementation is given at once'],
  workers: ['list', 'how many workers run at once'],
  rounds: ['n', 'how many times to time everything (default: set by a short trial)'],
  seed: ['n', 'fixes the random order of the timings (default: a new seed)'],
  precision: [
    'percent',
    'keep timing until each comparison has a verdict, or is known to be closer than this',
  ],
  'time-limit': ['time', 'the longest that --precision may go on for, as in 30s or 2min'],
};

export function addPlanFlags(
  command: Command,
  names: (keyof PlanOptions)[] = [...PLAN_OPTIONS],
): Command {
  command.optionsGroup('Plan (a list has commas between its items):');
  for (const name of names) {
    const [value, description] = HELP[name];
    // A list flag given twice adds to its list, where commander would keep only the last.
    command.option(`--${name} <${value}>`, description, (text: string, earlier?: string) =>
      earlier !== undefined && value === 'list' ? `${earlier}; ${text}` : text,
    );
  }
  return command.optionsGroup('Options:');
}

/** How each size was read, unless the flag holds just one number of bytes. */
export function sizeReadings({ size, fileSize, aad }: PlanFlags): string[] {
  return Object.entries({ size, 'file-size': fileSize, aad }).flatMap(([flag, text]) => {
    if (text === undefined || /^\d+$/.test(text)) return [];
    const readings = parseSizes(text).map(({ text, reading }) =>
      /^\d+$/.test(text) ? `${text} bytes` : reading,
    );
    return [`Read --${flag} as: ${readings.join('; ')}`];
  });
}

/** A user's engine joins the plan whatever else was picked. */
function withUserEngine(plan: Plan, id: string, catalog: Catalog): Plan {
  const rows = catalog.rows.filter(({ implementation }) => implementation === id);
  const grids = plan.grids.map((grid) => ({
    ...grid,
    implementations: grid.implementations.length ? [...new Set([...grid.implementations, id])] : [],
  }));
  const joined = { ...plan, grids };
  if (expandPlan(joined, catalog).cells.some((cell) => cell.implementation === id)) return joined;
  const flags = `--cipher ${rows[0]?.cipher} --key ${rows[0]?.keyBits}`;
  throw new InputError(`The engine "${id}" has nothing to time in this plan. Try: ${flags}`);
}

export function optionsOf(flags: PlanFlags): PlanOptions {
  const { fileSize, inFlight, timeLimit } = flags;
  return { ...flags, 'file-size': fileSize, 'in-flight': inFlight, 'time-limit': timeLimit };
}

export function flagsOf(options: PlanOptions): PlanFlags {
  const {
    'file-size': fileSize,
    'in-flight': inFlight,
    'time-limit': timeLimit,
    ...rest
  } = options;
  return { ...rest, fileSize, inFlight, timeLimit };
}

export function planFromFlags(flags: PlanFlags & { engine?: string[] }, catalog: Catalog): Plan {
  const engines = userEnginesIn(catalog, flags);
  const options = withIds(optionsOf(flags), catalog);
  // Where the flags leave the cipher or the key size open, the engine's own is plainly meant.
  const named = flags.cipher && planFromOptions(options, catalog).grids[0]!.ciphers;
  const own = catalog.rows.find(
    ({ implementation, cipher }) =>
      implementation === engines[0] && (!named || named.includes(cipher)),
  );
  const defaults = own && !flags.preset && { cipher: own.cipher, key: String(own.keyBits) };
  const plan = planFromOptions({ ...defaults, ...options }, catalog);
  return engines.reduce((known, id) => withUserEngine(known, id, catalog), plan);
}
