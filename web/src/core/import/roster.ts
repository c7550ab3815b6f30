/** The class list, as a course system or a spreadsheet saves it, and who on it a typed name means. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { byFrequency } from '../collections.ts';
import { formatBytes, formatValue } from '../format/text.ts';
import { delimit, firstRecords } from './records.ts';
import { InputError } from '../input-error.ts';

const MAX_ROSTER_BYTES = 2 * 2 ** 20;
const MAX_STUDENTS = 5000;
const MAX_TITLE_LINES = 20;

/** A heading that is made only of these words is that of a column which says who a student is. */
const HEADING_WORDS = new RegExp(
  '^(students?|(first|last|full|given|family|sur|fore|user)?(names?)?|(student|user|org)?(id|no|number)|' +
    'identifier|defined|sis|login|e|e?mail|address|matriculation|matrikelnummer|vorname|nachname|nom|prenom)$',
);
/** Rows that a gradebook adds. The first is Canvas's. */
const NO_STUDENT = /^(points possible|total|average)$/i;
const NAME_HEADING = /^(?!.*(user|login)).*(name|nom)|^students?$/i;

export interface RosterRow {
  /** Under the roster's `headings`. */
  cells: string[];
  label: string;
  /** Its name, and each number or address, in the form that `keyOf` gives. */
  keys: string[];
}

export interface Roster {
  headings: string[];
  rows: RosterRow[];
}

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  // A spreadsheet drops the zeros before a number.
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/^0+(?=\d+$)/, ''));
}

/** The same for "Surname, Given" and "given surname". */
export function keyOf(text: string): string {
  return wordsOf(text).sort().join(' ');
}

function isHeading(cell: string): boolean {
  const words = wordsOf(cell);
  return words.length > 0 && words.every((word) => HEADING_WORDS.test(word));
}

function isNumberOrAddress(cell: string): boolean {
  return /^\p{L}{0,3}\d+$|@/u.test(cell);
}

function checkRosterSize(bytes: number): void {
  if (bytes > MAX_ROSTER_BYTES)
    throw new InputError(`It is past the limit of ${formatBytes(MAX_ROSTER_BYTES)}.`);
}

export function parseRoster(text: string): Roster {
  checkRosterSize(text.length);
  if (text.includes('\0'))
    throw new InputError('This is not text. From a spreadsheet, save it as CSV.');
  const delimited = delimit(text);
  // With no separator, each line is one name.
  const lines = firstRecords(delimited).map(({ cells }) =>
    delimited.separator === ' ' ? [cells.join(' ')] : cells,
  );
  const [width = 0] = byFrequency(lines.map(({ length }) => length));
  const headerAt = lines
    .slice(0, MAX_TITLE_LINES)
    .findIndex(
      (cells) => cells.length >= width && cells.some(isHeading) && !cells.some(isNumberOrAddress),
    );
  const header = lines[headerAt];
  const body = lines.slice(
    header ? headerAt + 1 : lines.findIndex(({ length }) => length >= width),
  );
  const columns = header
    ? [...header.keys()].filter((at) => isHeading(header[at]!))
    : [...Array(width).keys()];
  const rows = body.flatMap((line): RosterRow[] => {
    // A spreadsheet may write the number 101 as 101.0.
    const cells = columns.map((at) => (line[at] ?? '').replace(/^(\d+)[.,]0+$/, '$1'));
    const isName = (cell: string, at: number): boolean =>
      !/[\d@]/.test(cell) && (!header || NAME_HEADING.test(header[columns[at]!]!));
    const name = cells.filter(isName).join(' ').trim();
    const others = cells.filter((cell, at) => cell && !isName(cell, at));
    if (!keyOf(cells.join()) || NO_STUDENT.test(name)) return [];
    const label = name && others[0] ? `${name} (${others[0]})` : name || others[0]!;
    return [
      {
        cells,
        label,
        keys: [name, ...others, ...others.map((one) => one.split('@')[0]!)]
          .map(keyOf)
          .filter(Boolean),
      },
    ];
  });
  if (rows.length === 0) throw new InputError('It lists no students.');
  if (rows.length > MAX_STUDENTS)
    throw new InputError(`It is past the limit of ${formatValue(MAX_STUDENTS, 'count')} students.`);
  const headings = columns.map((at) => header?.[at] ?? `roster_${at + 1}`);
  return { headings, rows: [...new Map(rows.map((row) => [row.cells.join('\n'), row])).values()] };
}

export async function readRoster(file: Blob): Promise<Roster> {
  checkRosterSize(file.size);
  return parseRoster(legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8'));
}

/** More than one where the name is ambiguous. A first name alone matches nobody. */
export function rowsNamed<Row extends Pick<RosterRow, 'keys'>>(
  { rows }: { rows: Row[] },
  typed: string,
): Row[] {
  const [key, words] = [keyOf(typed), wordsOf(typed)];
  const exact = rows.filter(({ keys }) => keys.includes(key));
  if (exact.length > 0 || words.length < 2) return exact;
  return rows.filter(({ keys }) =>
    words.every((word) => keys.some((own) => ` ${own} `.includes(` ${word} `))),
  );
}
