import type { Catalog } from '#core/catalog/catalog.ts';
import type { Block, Parts } from '#core/document/blocks.ts';
import { readVectorFile } from '#core/check/vector-files.ts';
import { targetsNamed } from '#core/check/vector.ts';
import { distinct, groupBy, sum } from '#core/collections.ts';
import { tableOf } from '#core/document/model.ts';
import { InputError } from '#core/input-error.ts';
import { countOf, listOf } from '#core/format/text.ts';
import { planFromOptions } from '#core/plan/options.ts';
import type { Grid } from '#core/plan/plan.ts';
import { CATALOG } from '#libraries/catalog.ts';
import type { Verification, VerifyRequest } from '#libraries/verify.ts';
import { addBrowserOptions, type BrowserOptions, userEnginesIn } from '../browsers/options.ts';
import { browserTitle } from '#core/run/labels.ts';
import { inOneBrowser } from '../browsers/visit.ts';
import { defineCommand } from '../command.ts';
import { EXIT, Failure } from '../exit-codes.ts';
import { readParsed } from '../files.ts';
import { withIds } from '../shown-names.ts';
import { markdownOption, printDocument, type OutputOptions } from '../terminal/document.ts';
import { printJson, progressBar, say } from '../terminal/output.ts';

interface VerifyOptions extends BrowserOptions, OutputOptions {
  vectors?: string;
  cipher?: string;
  impl?: string;
  allowUnchecked?: boolean;
}

/** Megabytes through the slowest cipher take this long on a slow machine, with no word of progress. */
const SLOWEST_CHECK_SECONDS = 120;

/** Finds a malformed file before a browser is started. */
async function readVectors({
  vectors: path,
  cipher,
}: VerifyOptions): Promise<unknown[] | undefined> {
  if (path === undefined) return undefined;
  if (cipher !== undefined && targetsNamed(cipher, CATALOG.ciphers).length === 0) {
    const ids = CATALOG.ciphers.map(({ id }) => id).join(', ');
    throw new InputError(`Unknown cipher "${cipher}". Choose from: ${ids}.`);
  }
  const { vectors, notes } = await readParsed(path, (text) =>
    readVectorFile(text, CATALOG.ciphers, cipher),
  );
  notes.forEach(say);
  return vectors;
}

/** With a file of vectors, `--cipher` names their cipher and chooses nothing. */
function selectionOf(options: VerifyOptions, catalog: Catalog): VerifyRequest {
  const engines = userEnginesIn(catalog, options);
  const { impl = engines.join() } = options;
  const cipher = options.vectors === undefined && options.cipher;
  const named = withIds({ ...(impl && { impl }), ...(cipher && { cipher }) }, catalog);
  const [{ implementations, ciphers }] = planFromOptions(named, catalog).grids as [Grid];
  return {
    ...(impl &&
      implementations.length > 0 && { implementations: [...implementations, ...engines] }),
    ...(cipher && { ciphers }),
  };
}

function coverageOf({ covered }: Verification): Parts {
  const [only, another] = covered;
  if (!only) return null;
  const lead = another
    ? 'What was checked, of each cipher that it applies to:'
    : `What was checked, of ${only.subject}:`;
  const items = distinct(
    covered.flatMap(({ checks }) =>
      checks.map((check) => check.replace(/^known answer.*/, 'a known answer')),
    ),
  );
  return { kind: 'list', lead, items };
}

/** Names whatever was never checked, since "0 failed" would otherwise read as a pass. */
export function gapsIn(result: Verification, engines: string[], allowUnchecked = false): string[] {
  const { checked, implementations, unchecked } = result;
  if (checked === 0) return ['Nothing was checked.'];
  const gaps = engines
    .filter((id) => !implementations.some((own) => own.implementation === id && own.checked > 0))
    .map((id) => `No vector suits the engine "${id}", so it was not checked.`);
  if (unchecked.length === 0 || allowUnchecked) return gaps;
  const first = `${unchecked.length > 1 ? ', the first being' : ':'} ${unchecked[0]}`;
  const count = countOf(unchecked.length, 'vector');
  return [
    ...gaps,
    `Every implementation skipped ${count}${first}. Add --allow-unchecked to pass all the same.`,
  ];
}

function checksIn({ implementations, failures, skips }: Verification): Block[] {
  const alike = groupBy(skips, ({ implementation, reason }) => `${implementation} ${reason}`);
  const tables = [
    tableOf('Checks', implementations, [
      [{ label: 'Implementation' }, ({ implementation }) => implementation],
      [{ label: 'Passed', unit: 'count' }, ({ checked, failed }) => checked - failed],
      [{ label: 'Failed', unit: 'count' }, ({ failed }) => failed],
      [{ label: 'Skipped', unit: 'count' }, ({ skipped }) => skipped],
    ]),
    tableOf(
      'Skipped',
      [...alike.values()],
      [
        [{ label: 'Checks', unit: 'count' }, (notes) => notes.length],
        [{ label: 'Implementation' }, ([note]) => note!.implementation],
        [{ label: 'Reason' }, ([note]) => note!.reason],
      ],
    ),
  ];
  // A wrong vector fails alike in every implementation.
  const faults = [...groupBy(failures, ({ subject, reason }) => `${subject}: ${reason}`)];
  return [
    ...tables,
    ...faults.map(([fault, own]): Block => {
      const names = own.flatMap(({ implementation }) => implementation ?? []);
      return {
        kind: 'list',
        lead: `FAILED: ${fault}`,
        items: names.length > 0 ? [`in ${listOf(names)}`] : [],
      };
    }),
  ];
}

const command = defineCommand(
  'verify',
  'Check implementations as an attacker and a caller would, or against test vectors',
  [
    '--engine ./my-engine.js',
    '--impl noble,tuned-ct --cipher aes-gcm --browser webkit',
    '--vectors vectors.json --json',
    '--vectors LWC_AEAD_KAT_128_128.txt --cipher ascon-aead128',
  ],
)
  .option(
    '--vectors <file>',
    "a file of test vectors: NIST's .rsp, ACVP's or Wycheproof's JSON, records of Count = …, or a JSON array",
  )
  .option('--impl <list>', 'check only these implementations (default: any --engine, or else all)')
  .option(
    '--cipher <list>',
    'check only these ciphers; with --vectors, their cipher, if the file does not name it',
  )
  .option('--allow-unchecked', 'pass even if every implementation skips some vector')
  .option('--json', 'print {checked, failed, skipped, unchecked, …}')
  .addOption(markdownOption());

export const verifyCommand = addBrowserOptions(command, 'one').action(
  async (options: VerifyOptions) => {
    const vectors = await readVectors(options);
    if (!options.engine && !options.url) selectionOf(options, CATALOG);
    const { result, catalog, environment } = await inOneBrowser(options, async (session) => {
      say(`Verifying in ${browserTitle(session.environment)}…`);
      const request = { vectors, ...selectionOf(options, session.catalog) };
      const watch = {
        onProgress: progressBar('Verifying'),
        allowanceSeconds: SLOWEST_CHECK_SECONDS,
      };
      const result = await session.perform('verify', request, watch);
      return { ...session, result };
    });
    const { checked, failed, skipped, unchecked, leftOut } = result;
    for (const { count, reason } of leftOut)
      say(`Left out ${countOf(count, 'record')}: ${reason}.`);
    if (options.json) {
      printJson(result);
    } else {
      const tally = `${browserTitle(environment)}: ${checked} checked, ${failed} failed, ${skipped} skipped.`;
      const total = vectors?.length;
      const coverage = total
        ? `The checks cover ${total - unchecked.length - sum(leftOut.map(({ count }) => count))} of ${countOf(total, 'vector')}.`
        : null;
      printDocument([coverageOf(result), checksIn(result), tally, coverage], options);
    }
    const gaps = gapsIn(result, userEnginesIn(catalog, options), options.allowUnchecked);
    if (gaps.length > 0) throw new Failure(gaps.join(' '));
    if (failed > 0) process.exitCode ??= EXIT.failed;
  },
);
