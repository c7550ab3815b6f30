/** Finds the table in a file, past titles, comments and repeated headers, and gathers its columns. */
import { byFrequency, memoised } from '#core/collections.ts';
import { countOf, formatValue, listOf } from '#core/format/text.ts';
import { InputError } from '#core/input-error.ts';
import type { OnProgress } from './dataset.ts';
import { filled, findHeader, firstRowHolds, isUnits, isWords, sameCells } from './header.ts';
import { fillMergedCells } from './merged-cells.ts';
import { dropSpreads, isCaption, withoutLatex } from './paper-table.ts';
import { delimit, eachRecord, firstRecords, type Delimited, type TextRow } from './records.ts';
import { findSummaries } from './summary-rows.ts';

/** A table within both of these is analysed in under 2 GiB. */
export const MAX_ROWS = 2_000_000;
const MAX_CELLS = 30_000_000;
/** The rows from which the layout is worked out. */
const SAMPLE_ROWS = 500;
const PROGRESS_ROWS = 20_000;
const RULE = /^[-=:+_ ]*$/;

export interface TextTable {
  /** Empty where a column has no name. */
  header: string[];
  columns: string[][];
  /** Each row's line in the file. */
  lines: number[];
  separator: string;
  notes: string[];
}

interface Layout {
  /** The header, or the first row where there is none. */
  top: TextRow;
  hasHeader: boolean;
  /** The data start after this line. */
  lastHeadingLine: number;
  width: number;
}

function skipNote(lines: number[], what: string): string[] {
  return lines.length > 0 ? [`Skipped line${lines[1] ? 's' : ''} ${listOf(lines)}: ${what}.`] : [];
}

/** A comment or a ruled line. A row that starts with "#" but fills the table's width is a header. */
function isDecoration({ cells }: TextRow, width: number): boolean {
  if (cells.length !== width && /^(#|\/\/)/.test(cells[0]!)) return true;
  return cells.every((cell) => RULE.test(cell)) && cells.some(({ length }) => length > 2);
}

export function checkTableSize(rowCount: number, width: number): void {
  const most = Math.min(MAX_ROWS, Math.floor(MAX_CELLS / width));
  // Titles and the header are allowed for.
  if (rowCount <= most + SAMPLE_ROWS) return;
  throw new InputError(
    `The table is past the limit of ${formatValue(most, 'count')} rows` +
      `${most < MAX_ROWS ? ` for ${width} columns` : ''}. Keep only what you need.`,
  );
}

/** Leaves out lines that are too short to hold two cells. */
function countLines(text: string): number {
  let count = 0;
  for (let start = 0, end = 0; end >= 0; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end - start > 2) count++;
  }
  return count;
}

function findLayout(records: TextRow[], notes: string[]): Layout {
  const skip = (rows: TextRow[], what: string): void => {
    const lines = rows.map(({ line }) => line);
    notes.push(...skipNote(lines, what));
  };
  if (records[1] && isCaption(records[0]!)) skip(records.splice(0, 1), 'a caption');
  const sample = records.filter((row) => filled(row).length > 1);
  const width = byFrequency(sample.map(({ cells }) => cells.length))[0] ?? 1;
  const content = records.filter((row) => !isDecoration(row, width));
  if (content.length === 0) throw new InputError('There is no data: every line is empty.');

  const start = findHeader(content, byFrequency(sample.map((row) => filled(row).length))[0] ?? 1);
  skip(content.slice(0, start), 'text above the table');
  const [top, ...below] = content.slice(start) as [TextRow, ...TextRow[]];
  const units = below[0] && isUnits(below[0]) ? below.splice(0, 1) : [];
  skip(units, 'units');
  const data = below.filter((row) => !isWords(top) || !sameCells(row, top));
  if (data.length === 0) throw new InputError(`There are no rows of data under line ${top.line}.`);

  const holds = units[0] ? 'names' : firstRowHolds(top, data);
  if (holds === 'data') {
    notes.push(`Line ${top.line} holds data and not names, so the columns are numbered.`);
    return { top, hasHeader: false, lastHeadingLine: top.line - 1, width };
  }
  if (holds === 'sizes') {
    notes.push(
      `The numbers on line ${top.line} were read as the columns’ names. If they are data, add a line of names above them.`,
    );
  }
  return { top, hasHeader: true, lastHeadingLine: (units[0] ?? top).line, width };
}

/** Does no more than is needed to refuse a file that holds no table, or too large a one. */
export function surveyTable(
  text: string,
): Delimited & Layout & { lineCount: number; notes: string[] } {
  const plain = withoutLatex(text);
  const notes = plain === text ? [] : ['Read as a LaTeX table: lines with no & were skipped.'];
  checkTableSize(countLines(plain), 1);
  const delimited = delimit(plain);
  const records = firstRecords(delimited, SAMPLE_ROWS);
  records.forEach(dropSpreads);
  const layout = findLayout(records, notes);
  const lineCount = countLines(delimited.text);
  checkTableSize(lineCount, layout.width);
  return { ...delimited, ...layout, lineCount, notes };
}

/** Rows are not kept, and a label that recurs is stored once, so memory grows only with the cells. */
function gatherColumns(
  survey: ReturnType<typeof surveyTable>,
  onProgress?: OnProgress,
): Pick<TextTable, 'columns' | 'lines' | 'notes'> {
  const { top, lastHeadingLine, width, lineCount } = survey;
  const [mayRepeat, mayHaveSpreads] = [isWords(top), /±|\+\/-/.test(survey.text)];
  const columns: { cells: string[]; intern: (cell: string) => string }[] = [];
  // Arrays that grew row by row would leave twice their size behind as garbage.
  const lines = new Array<number>(lineCount);
  const [decorations, repeats] = [[], []] as [number[], number[]];
  let [rowCount, spreadCount] = [0, 0];
  eachRecord(survey, (row) => {
    if (mayHaveSpreads && dropSpreads(row)) spreadCount++;
    if (isDecoration(row, width)) return void decorations.push(row.line);
    if (row.line <= lastHeadingLine) return;
    if (mayRepeat && row.line > top.line && sameCells(row, top)) return void repeats.push(row.line);
    if (row.cells.length > columns.length) checkTableSize(lineCount, row.cells.length);
    while (columns.length < row.cells.length) {
      columns.push({
        cells: new Array<string>(lines.length).fill(''),
        intern: memoised((cell: string) => cell),
      });
    }
    columns.forEach(({ cells, intern }, at) => (cells[rowCount] = intern(row.cells[at] ?? '')));
    lines[rowCount++] = row.line;
    if (rowCount % PROGRESS_ROWS > 0) return;
    checkTableSize(rowCount, columns.length);
    onProgress?.(0.4 * Math.min(1, rowCount / lineCount), 'reading the rows');
  });
  for (const array of [lines, ...columns.map(({ cells }) => cells)]) array.length = rowCount;
  const spreads = `Kept each value and left out its ± spread, in ${countOf(spreadCount, 'row')}.`;
  const notes = [
    ...(spreadCount > 0 ? [spreads] : []),
    ...skipNote(decorations, 'a comment or rule'),
    ...skipNote(repeats, 'the header again'),
  ];
  return { columns: columns.map(({ cells }) => cells), lines, notes };
}

function dropSummaries(table: TextTable): void {
  const summaries = findSummaries(table.columns);
  if (summaries.size === 0) return;
  const kept = <T>(cells: T[]): T[] => cells.filter((_, row) => !summaries.has(row));
  const lines = table.lines.filter((_, row) => summaries.has(row));
  table.notes.push(...skipNote(lines, 'a summary of other rows, or a remark under the table'));
  table.lines = kept(table.lines);
  table.columns = table.columns.map(kept);
  while (table.columns.at(-1)!.every((cell) => cell === '')) table.columns.pop();
}

/** R and pandas give their row numbers no place in the header. */
function startsWithRowNumbers({ header, columns }: TextTable): boolean {
  const countsFrom = (start: number): boolean =>
    columns[0]!.every((cell, row) => cell === String(start + row));
  return columns.length === header.length + 1 && (countsFrom(0) || countsFrom(1));
}

/** Between spaces, a short row cannot show which of its cells is the empty one. */
function checkWidths({ header, columns, lines, separator }: TextTable, top: TextRow): void {
  const width = header.length || top.cells.length;
  if (separator !== ' ' && (header.length === 0 || columns.length <= width)) return;
  const widthAt = (row: number): number => columns.findLastIndex((cells) => cells[row] !== '') + 1;
  const row = lines.findIndex((_, at) =>
    separator === ' ' ? widthAt(at) !== width : widthAt(at) > width,
  );
  if (row < 0) return;
  const advice =
    separator === ' '
      ? 'Spaces cannot show which cell belongs to which column. Put commas or tabs between the cells.'
      : 'Name every column, and put quotes around any cell that holds ' +
        (separator === ',' ? 'a comma, such as a decimal comma.' : 'the separator.');
  throw new InputError(
    `Line ${lines[row]} has ${countOf(widthAt(row), 'cell')}, but ` +
      `${header.length > 0 ? 'the header on ' : ''}line ${top.line} has ${width}. ${advice}`,
  );
}

/** Lines that repeat the same words between their numbers are sentences, and not rows. */
function refuseSentences({ header, columns, separator }: TextTable): void {
  if (separator !== ' ' || header.length > 0) return;
  const fixedWords = columns.filter(
    (cells) => /^\D+$/.test(cells[0]!) && cells.every((cell) => cell === cells[0]),
  );
  if (fixedWords.length < 3) return;
  throw new InputError(
    'This is a program’s console output, and not a table. Put its results into a table with a ' +
      'line of column names, or have the program write CSV.',
  );
}

export function findTable(text: string, onProgress?: OnProgress): TextTable {
  const survey = surveyTable(text);
  const { columns, lines, notes } = gatherColumns(survey, onProgress);
  const header = survey.hasHeader ? survey.top.cells : [];
  const { separator } = survey;
  const table = { header, columns, lines, separator, notes: [...survey.notes, ...notes] };
  dropSummaries(table);
  if (survey.hasHeader && startsWithRowNumbers(table)) table.header = ['', ...header];
  refuseSentences(table);
  checkWidths(table, survey.top);
  table.notes.push(...fillMergedCells(table.columns, table.header));
  return table;
}
