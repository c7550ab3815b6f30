/** Splits delimited text into rows of trimmed cells, each row with its line in the file. */
import Papa from 'papaparse';
import { InputError } from '../input-error.ts';

export interface TextRow {
  line: number;
  cells: string[];
}

/** In order of preference: commas come last because they also stand inside numbers. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_LINES = 200;
const MAX_COLUMNS = 1000;

/**
 * The separator that splits the most lines. Papa Parse's own guess goes by the number of fields,
 * which titles and decimal commas mislead.
 */
function findSeparator(text: string): string {
  const lines = text.split('\n', SAMPLE_LINES).filter((line) => /[^\s;|,]/.test(line));
  const sample = lines.filter((line) => !line.startsWith('#')).join('\n');
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n' });
    return data.filter(({ length }) => length > 1).length / data.length;
  });
  const best = Math.max(...scores);
  // A title with a comma in it must not tip a file of semicolons and decimal commas.
  return best >= 0.5 ? SEPARATORS[scores.findIndex((score) => score >= best * 0.75)]! : ' ';
}

/** Spaces around quoted cells, and runs of them between aligned columns, would confuse the parser. */
function dropPadding(text: string, separator: string): string {
  if (separator === ' ') {
    return text.replace(/[ \t]+/g, ' ').replace(/^ | $| (?=±)|(?<=±) /gm, '');
  }
  return text.replace(new RegExp(`(^|[${separator}]) +"(?![${separator}\n]|$)`, 'gm'), '$1"');
}

export function readRecords(raw: string): { rows: TextRow[]; separator: string } {
  const text = raw.replace(/\r+\n?/g, '\n');
  const separator = findSeparator(text);
  const { data, errors } = Papa.parse<string[]>(dropPadding(text, separator), {
    delimiter: separator,
    newline: '\n',
  });
  const rows: TextRow[] = [];
  let line = 1;
  for (const [index, cells] of data.entries()) {
    if (index === errors[0]?.row) {
      throw new InputError(`Line ${line}: a quotation mark is not closed where its cell ends.`);
    }
    const trimmed = cells.map((cell) => cell.trim());
    while (trimmed.at(-1) === '') trimmed.pop();
    if (trimmed.length > MAX_COLUMNS) {
      throw new InputError(`Line ${line} is past the limit of 1,000 columns.`);
    }
    if (trimmed.length > 0) rows.push({ line, cells: trimmed });
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    line++;
  }
  return { rows, separator };
}
