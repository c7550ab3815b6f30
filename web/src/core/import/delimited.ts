/** Anyone's CSV, TSV or spreadsheet cells, as a Dataset. */
import { byFrequency, distinct, memoised } from '#core/collections.ts';
import { listOf } from '#core/format/text.ts';
import { findColumn, freeName, type DataColumn, type Dataset, type OnProgress } from './dataset.ts';
import { findTable, type TextTable } from './find-table.ts';
import { isMissing, readNumber, type DecimalMark, type WrittenNumber } from './numbers.ts';
import { ENCODING_ADVICE, UNREADABLE } from './text.ts';
import { applyUnitColumns } from './units.ts';

const SAMPLES_COLUMNS = ['run_id', 'implementation', 'cipher', 'round', 'ns_per_op'];

/** A column as written, with what its numbers show of how they were written. */
interface RawColumn {
  name: string;
  cells: string[];
  /** Null for text. */
  read(cell: string): WrittenNumber | null | 'missing';
  numeric: boolean;
  /** The most common one. */
  unit: string;
  /** The majority's, among the numbers that can be read with only one. */
  mark: DecimalMark | null;
  hasWholeNumbers: boolean;
  /** One that is a thousand times as large with the other mark, such as "1.842". */
  ambiguous?: string;
}

function rawColumn(name: string, cells: string[]): RawColumn {
  const read = memoised((cell: string) => (isMissing(cell) ? 'missing' : readNumber(cell)));
  const counts = { text: 0, point: 0, comma: 0, whole: 0, ambiguous: 0 };
  let ambiguous: string | undefined;
  function* units(): Generator<string> {
    for (const cell of cells) {
      const number = read(cell);
      if (number === null) counts.text++;
      if (number === null || number === 'missing') continue;
      if (number.comma === null) counts.point++;
      else if (number.point === null) counts.comma++;
      else if (number.point === number.comma) counts.whole++;
      else [counts.ambiguous, ambiguous] = [counts.ambiguous + 1, ambiguous ?? cell];
      yield number.unit;
    }
  }
  const [unit = ''] = byFrequency(units());
  const { text, point, comma, whole } = counts;
  const numeric = point + comma + whole + counts.ambiguous > text;
  const mark = !numeric || point + comma === 0 ? null : comma > point ? 'comma' : 'point';
  return {
    name,
    cells,
    read,
    numeric,
    unit: numeric ? unit : '',
    mark,
    hasWholeNumbers: whole > 0,
    ambiguous,
  };
}

const quoted = (cell: string): string => `"${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}"`;

/**
 * Where the mark is unknown, "1,234" is refused. So is "1.234" between semicolons, which hint at
 * decimal commas, and beside whole numbers, unless commas part the cells.
 */
function readCell(
  cell: string,
  number: WrittenNumber | null,
  { mark, unit, doubtsPoints }: { mark: DecimalMark | null; unit: string; doubtsPoints: boolean },
): { value: string } | { cause: string } {
  if (!number) return { cause: 'is not a number. Correct it, or empty the cell to leave it out' };
  if (number.unit !== unit) {
    return { cause: `is not written like the rest, ${unit ? `in ${unit}` : 'which have no unit'}` };
  }
  if (!mark && number.point !== number.comma && (cell.includes(',') || doubtsPoints)) {
    const readings = `${number.point} or ${number.comma}`;
    return { cause: `could be ${readings}. Set the decimal mark (--decimal point or comma)` };
  }
  const value = number[mark ?? 'point'];
  return value === null ? { cause: `is not a number with a decimal ${mark}` } : { value };
}

function tidyColumn(
  { name, cells, read, numeric, unit, hasWholeNumbers }: RawColumn,
  mark: DecimalMark | null,
  { lines, separator }: TextTable,
): DataColumn {
  const doubtsPoints = separator === ';' || (separator !== ',' && hasWholeNumbers);
  const context = { mark, unit, doubtsPoints };
  let fault: string | undefined;
  const valueOf = (cell: string, row: number): string => {
    const number = read(cell);
    if (number === 'missing') return '';
    const result = readCell(cell, number, context);
    if ('value' in result) return result.value;
    fault ??= `Line ${lines[row]}, column ${name}: ${quoted(cell)} ${result.cause}.`;
    return cell;
  };
  const values = numeric ? cells.map(valueOf) : cells;
  // Labels need only their first fault, in case the user makes them the response.
  if (!numeric) cells.some((cell, row) => valueOf(cell, row) && fault);
  // Labels such as "16 B" and "1 KiB" stay as they were written.
  if (fault && unit) return { name, cells, numeric, fault };
  return { name, cells: values, numeric, fault, unit: unit || undefined };
}

/** Unnamed columns are kept, but not those that are empty or only count the rows. */
function rawColumns({ header, columns: written, notes }: TextTable): RawColumn[] {
  const columns: RawColumn[] = [];
  const empty: string[] = [];
  for (let i = 0; i < Math.max(header.length, written.length); i++) {
    const given = header[i]?.replace(/\s+/g, ' ') ?? '';
    const cells = written[i] ?? [];
    const isCount = (start: number): boolean => cells.every((c, row) => c === `${row + start}`);
    if (cells.every((cell) => cell === '')) {
      if (given) empty.push(given);
    } else if (!given && header.length > 0 && (isCount(0) || isCount(1))) {
      notes.push(`Skipped column ${i + 1}: row numbers.`);
    } else {
      const name = freeName(columns, given || `column ${i + 1}`);
      if (given && name !== given)
        notes.push(`Column ${i + 1} repeats a name, so it is called "${name}".`);
      columns.push(rawColumn(name, cells));
    }
  }
  if (empty.length > 0)
    notes.push(`Skipped these columns, which have no values: ${listOf(empty)}.`);
  return columns;
}

/** What was assumed about the decimal mark, where the user did not give it. */
function noteMarks(raw: RawColumn[], columns: DataColumn[], separator: string): string[] {
  if (raw.some(({ mark }) => mark === 'comma'))
    return ['Commas in numbers were read as decimal marks.'];
  if (separator === ',' || raw.some(({ mark }) => mark)) return [];
  const assumed = raw.find(
    ({ numeric, ambiguous }, at) => numeric && ambiguous && !columns[at]!.fault,
  );
  if (!assumed) return [];
  return [
    `The point in ${assumed.ambiguous} was read as a decimal mark. If it groups thousands, set the decimal mark to a comma.`,
  ];
}

/** A function of its own, so that the Dataset holds on to the lines and nothing else. */
function originsAt(lines: number[]): Pick<Dataset, 'rowCount' | 'originOf'> {
  return { rowCount: lines.length, originOf: (row) => `line ${lines[row]}` };
}

export function readDelimited(
  text: string,
  decimal?: DecimalMark,
  onProgress?: OnProgress,
): Dataset {
  const table = findTable(text, onProgress);
  const { lines, separator, notes } = table;
  onProgress?.(0.4, 'reading the numbers');
  const raw = rawColumns(table);
  const evident = distinct(raw.flatMap(({ mark }) => mark ?? []));
  const shared = evident.length === 1 ? evident[0]! : null;
  const columns = raw.map((column) => tidyColumn(column, decimal ?? column.mark ?? shared, table));
  if (text.includes(UNREADABLE))
    notes.push(`Some characters show as ${UNREADABLE}. ${ENCODING_ADVICE}`);
  if (!decimal) notes.push(...noteMarks(raw, columns, separator));
  const kind = SAMPLES_COLUMNS.every((name) => findColumn(columns, name)) ? 'samples' : 'table';
  if (kind === 'table') notes.push(...applyUnitColumns(columns));
  return { kind, columns, ...originsAt(lines), notes };
}
