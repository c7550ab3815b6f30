/** Prints a Document, for a terminal or as Markdown. */
import { Option } from 'commander';
import type { Block, Document } from '#core/document/blocks.ts';
import { documentToMarkdown } from '#core/export/markdown.ts';
import { print, printData, screenWidth } from './output.ts';
import { foldConstantColumns, tableToText } from './table.ts';

/** The forms in which a command can print its results. */
export interface OutputOptions {
  json?: boolean;
  markdown?: boolean;
}

export function markdownOption(): Option {
  return new Option('--markdown', 'print the results as Markdown').conflicts('json');
}

function printBlock(block: Block): void {
  switch (block.kind) {
    case 'heading':
      return print(`${block.text}\n${'═'.repeat(block.text.length)}`);
    case 'finding':
    case 'paragraph':
      return print(`${block.text}\n`);
    case 'warning':
      return print(`Warning: ${block.text}\n`);
    case 'list': {
      const items = block.items.map((item) => `${block.lead ? '   ' : '- '}${item}\n`);
      return print([block.lead ? `${block.lead}\n` : '', ...items].join(''));
    }
    case 'table': {
      const table = block.isFoldable ? foldConstantColumns(block.table) : block.table;
      return printData(`${tableToText(table, screenWidth())}\n\n`);
    }
    case 'code':
      return printData(`${block.name ? `── ${block.name} ──\n` : ''}${block.code.trimEnd()}\n\n`);
  }
}

export function printDocument(document: Document, { markdown }: OutputOptions): void {
  if (markdown) printData(documentToMarkdown(document));
  else document.forEach(printBlock);
}
