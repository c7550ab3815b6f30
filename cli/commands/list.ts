import type { Catalog, CatalogRow } from '#core/catalog/catalog.ts';
import { groupBy } from '#core/collections.ts';
import type { DataTable } from '#core/document/model.ts';
import { listOf } from '#core/format/text.ts';
import { addBrowserOptions, type BrowserOptions } from '../browsers/options.ts';
import { browserTitle } from '#core/run/labels.ts';
import { inOneBrowser } from '../browsers/visit.ts';
import { defineCommand } from '../command.ts';
import { markdownOption, printDocument, type OutputOptions } from '../terminal/document.ts';
import { printJson } from '../terminal/output.ts';

export function availabilityTable({ ciphers, rows }: Catalog, browser: string): DataTable {
  const names = (own: CatalogRow[]): string => own.map((row) => row.implementation).join(' ');
  const missing = groupBy(
    rows.filter(({ unavailable }) => unavailable),
    ({ cipher, implementation, unavailable }) => `${cipher} ${implementation} ${unavailable}`,
  );
  return {
    kind: 'table',
    title: `What ${browser} can time`,
    columns: ['Cipher', 'Key bits', 'Status', 'Implementations'].map((label) => ({ label })),
    rows: ciphers.flatMap(({ id, keys, status }) => {
      const byOffer = groupBy(keys, ({ bits }) =>
        names(rows.filter((row) => row.cipher === id && row.keyBits === bits && !row.unavailable)),
      );
      return [...byOffer].map(([offer, own]) => {
        return [id, own.map(({ bits }) => bits).join(','), status, offer || null];
      });
    }),
    notes: [
      'Give these names to --cipher, --key and --impl.',
      ...[...missing.values()].map((own) => {
        const { cipher, implementation, unavailable } = own[0]!;
        const bits = listOf(own.map(({ keyBits }) => keyBits));
        return `Unavailable: ${cipher} from ${implementation}, with keys of ${bits} bits. ${unavailable}`;
      }),
    ],
  };
}

const command = defineCommand(
  'list',
  'List the ciphers and implementations that a browser can time',
  ['--browser firefox --json'],
)
  .option('--json', 'print an array of {cipher, key_bits, implementation, available, reason}')
  .addOption(markdownOption());

export const listCommand = addBrowserOptions(command, 'one').action(
  async (options: BrowserOptions & OutputOptions) => {
    const { catalog, environment } = await inOneBrowser(options, async (session) => session);
    if (!options.json)
      return printDocument(availabilityTable(catalog, browserTitle(environment)), options);
    printJson(
      catalog.rows.map(({ cipher, keyBits, implementation, unavailable }) => ({
        cipher,
        key_bits: keyBits,
        implementation,
        available: unavailable === null,
        reason: unavailable,
      })),
    );
  },
);
