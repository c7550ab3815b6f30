import type { Block } from '#core/document/blocks.ts';
import { readVectorFile } from '#core/check/vector-files.ts';
import { targetsNamed } from '#core/check/vector.ts';
import { groupBy } from '#core/collections.ts';
import { tableOf } from '#core/document/model.ts';
import { InputError } from '#core/input-error.ts';
import { countOf, listOf } from '#core/format/text.ts';
import { CATALOG } from '#libraries/catalog.ts';
import type { Verification } from '#libraries/verify.ts';
import { addBrowserOptions, type BrowserOptions, userEnginesIn } from '../browsers/options.ts';
import { browserTitle } from '#core/run/labels.ts';
import { inOneBrowser } from '../browsers/visit.ts';
import { defineCommand } from '../command.ts';
import { EXIT, Failure } from '../exit-codes.ts';
import { readParsed } from '../files.ts';
import { markdownOption, printDocument, type OutputOptions } from '../terminal/document.ts';
import { printJson, say } from '../terminal/output.ts';

interface VerifyOptions extends BrowserOptions, OutputOptions {
  vectors?: string;
  cipher?: string;
  allowUnchecked?: boolean;
}

/** Verification reports no progress, so a large file gets this much longer for each vector. */
const SECONDS_PER_VECTOR = 0.05;

/** Finds a malformed file before a browser is started. */
async function readVectors({
  vectors: path,
  cipher,
}: VerifyOptions): Promise<unknown[] | undefined> {
  if (path === undefined) {
    if (cipher === undefined) return undefined;
    throw new InputError('--cipher names the cipher of a file of vectors. Add --vectors.');
  }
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
  'Check every implementation against another, or against test vectors',
  [
    '--browser webkit',
    '--vectors vectors.json --json',
    '--vectors LWC_AEAD_KAT_128_128.txt --cipher ascon-aead128',
  ],
)
  .option(
    '--vectors <file>',
    "a file of test vectors: NIST's .rsp, ACVP's or Wycheproof's JSON, records of Count = …, or a JSON array",
  )
  .option('--cipher <id>', 'the cipher of those vectors, if the file does not name it')
  .option('--allow-unchecked', 'pass even if every implementation skips some vector')
  .option('--json', 'print {checked, failed, skipped, unchecked, …}')
  .addOption(markdownOption());

export const verifyCommand = addBrowserOptions(command, 'one').action(
  async (options: VerifyOptions) => {
    const vectors = await readVectors(options);
    const allowanceSeconds = (vectors?.length ?? 0) * SECONDS_PER_VECTOR;
    const { result, catalog, environment } = await inOneBrowser(options, async (session) => {
      say(`Verifying in ${browserTitle(session.environment)}…`);
      const result = await session.perform('verify', { vectors }, { allowanceSeconds });
      return { ...session, result };
    });
    const { checked, failed, skipped, unchecked } = result;
    if (options.json) {
      printJson(result);
    } else {
      const tally = `${browserTitle(environment)}: ${checked} checked, ${failed} failed, ${skipped} skipped.`;
      const total = vectors?.length;
      const coverage = total
        ? `The checks cover ${total - unchecked.length} of ${countOf(total, 'vector')}.`
        : null;
      printDocument([checksIn(result), tally, coverage], options);
    }
    const gaps = gapsIn(result, userEnginesIn(catalog, options), options.allowUnchecked);
    if (gaps.length > 0) throw new Failure(gaps.join(' '));
    if (failed > 0) process.exitCode ??= EXIT.failed;
  },
);
