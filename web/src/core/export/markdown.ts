/** GitHub-flavoured Markdown. */
import type { Block, Document } from '#core/document/blocks.ts';
import { formatForPaper, type DataTable } from '#core/document/model.ts';
import { printable } from '#core/format/markup.ts';

/** What starts emphasis, code, HTML, mathematics, a link, an emoji or a new cell. */
const INLINE_SYNTAX = /[\\`*[\]<>|&~$#@]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\S)|(?<=www)\./gi;
/** What starts a list or underlines a heading. */
const BLOCK_SYNTAX = /^[-+=]|(?<=^\d+)[.)](?= |$)/;

function inlineText(text: string): string {
  return printable(text).trim().replace(INLINE_SYNTAX, '\\$&');
}

/** A paragraph that renders as the text given, whatever it holds. */
export function markdownText(text: string): string {
  return inlineText(text).replace(BLOCK_SYNTAX, '\\$&');
}

export function tableToMarkdown({ title, columns, rows, notes = [] }: DataTable): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const table = [
    columns.map(({ label }) => inlineText(label)),
    columns.map(({ unit }) => (unit ? '---:' : '---')),
    ...rows.map((row) =>
      columns.map((column, at) => inlineText(formatForPaper(row[at] ?? null, column))),
    ),
  ];
  const blocks = [
    `**${inlineText(title)}**`,
    table.map(line).join('\n'),
    ...notes.map(markdownText),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** The fence is longer than any run of backticks in the code. */
function codeToMarkdown(code: string, name = ''): string {
  const longest = Math.max(2, ...(code.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = '`'.repeat(longest + 1);
  const language = /\.(\w+)$/.exec(name)?.[1] ?? '';
  return `${name && `**${inlineText(name)}**\n\n`}${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

function blockToMarkdown(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `### ${inlineText(block.text)}`;
    case 'finding':
    case 'paragraph':
      return markdownText(block.text);
    case 'warning':
      return `> **Warning:** ${inlineText(block.text)}`;
    case 'list': {
      const items = block.items.map((item) => `- ${markdownText(item)}`).join('\n');
      return block.lead ? `${markdownText(block.lead)}\n\n${items}` : items;
    }
    case 'table':
      return tableToMarkdown(block.table).trimEnd();
    case 'code':
      return codeToMarkdown(block.code, block.name);
  }
}

export function documentToMarkdown(document: Document): string {
  return `${document.map(blockToMarkdown).filter(Boolean).join('\n\n')}\n`;
}
