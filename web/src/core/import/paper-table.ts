/** What a table has when it is copied out of a paper: LaTeX, a caption, spreads and merged cells. */
import { isBareNumber } from './numbers.ts';
import type { TextRow } from './records.ts';

const LATEX_ROW = /^[^&\n]*&.*\\\\ *(\\\w+ *)?$/m;
const CAPTION = /^tab(le|\.) [\dIVX]+(\.\d+)?[.:] \S/i;
const SPREAD = /(?<=\d) ?(±|\+\/-) ?[\d.,]+%?/;

/** A `tabular` as tab-separated text, line for line. Anything else is left as it is. */
export function withoutLatex(text: string): string {
  if (!LATEX_ROW.test(text)) return text;
  const cellsOf = (line: string): string =>
    line
      .replace(/\\\\.*|\\(hline|(top|mid|bottom)rule)|\$/g, '')
      .replace(/\\(?:text\w+|emph)\{([^{}]*)\}/g, '$1')
      .replaceAll('\\pm', '±')
      .replace(/(?<!\\)&/g, '\t')
      .replace(/\\([&%_#])/g, '$1');
  const isRow = (line: string): boolean => line.includes('&') && !/^\s*%/.test(line);
  return text
    .split('\n')
    .map((line) => (isRow(line) ? cellsOf(line) : ''))
    .join('\n');
}

/** Between spaces, a caption can have as many words as the table has columns. */
export function isCaption({ cells }: TextRow): boolean {
  return CAPTION.test(cells.join(' '));
}

/** Turns "12.3 ± 0.4" into "12.3", in place. Returns the rows that it changed. */
export function dropSpreads(rows: TextRow[]): TextRow[] {
  const changed = rows.filter(({ cells }) => cells.some((cell) => SPREAD.test(cell)));
  for (const row of changed) row.cells = row.cells.map((cell) => cell.replace(SPREAD, ''));
  return changed;
}

/**
 * Repeats a label down the empty cells under it, where every label of the column has the same number
 * of them. Other gaps, and gaps among numbers, are missing values. Returns whether the column was of that kind.
 */
export function fillMergedCells(rows: TextRow[], column: number): boolean {
  const isFilled = ({ cells }: TextRow): boolean => Boolean(cells[column]);
  const span = rows.findIndex((row, at) => at > 0 && isFilled(row));
  if (span < 2 || rows.length % span !== 0 || isBareNumber(rows[span]!.cells[column]!))
    return false;
  if (!rows.every((row, at) => isFilled(row) === (at % span === 0))) return false;
  rows.forEach(({ cells }, at) => (cells[column] = rows[at - (at % span)]!.cells[column]!));
  return true;
}
