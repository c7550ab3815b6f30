/** Finds a table's header among the first rows of a file, and whether it has one at all. */
import { isNamed } from './column-names.ts';
import { isBareNumber, isMissing, readNumber } from './numbers.ts';
import type { TextRow } from './records.ts';
import { UNIT_PATTERN } from './units.ts';

const UNIT = new RegExp(`^[([]?(-|${UNIT_PATTERN})[)\\]]?$`, 'i');
const LONGEST_PREAMBLE = 20;

export const filled = ({ cells }: TextRow): string[] => cells.filter((cell) => cell !== '');
export const isWords = ({ cells }: TextRow): boolean => !cells.some(isBareNumber);
export const isUnits = (row: TextRow): boolean => filled(row).every((cell) => UNIT.test(cell));

export function sameCells(a: TextRow, b: TextRow): boolean {
  return (
    a.cells.length === b.cells.length &&
    a.cells.every((cell, i) => cell.toLowerCase() === b.cells[i]!.toLowerCase())
  );
}

/** Whether one of a row's labels stands in the same column of another row. */
function hasRecurringLabel({ cells }: TextRow, others: TextRow[]): boolean {
  return cells.some(
    (cell, i) => cell !== '' && !isBareNumber(cell) && others.some((row) => row.cells[i] === cell),
  );
}

/**
 * Of two rows of words above the numbers, the first is a title. But the second may be data with a
 * word, such as "failed", in place of its one measurement.
 */
function namesNumbers(row: TextRow, above: TextRow, data?: TextRow): boolean {
  const over = [...row.cells.keys()].filter((at) => isBareNumber(data?.cells[at] ?? ''));
  if (isUnits(row) || over.length === 0 || over.some((at) => isMissing(row.cells[at]!)))
    return false;
  const isMeasure = ({ cells }: TextRow): boolean =>
    isNamed('measure', { name: cells[over[0]!] ?? '' });
  return over.length > 1 || isMeasure(row) || !isMeasure(above);
}

/** The header's index. Titles, and lines such as "Author, Ada", may come before it. */
export function findHeader(rows: TextRow[], width: number): number {
  const isWide = (row: TextRow): boolean => filled(row).length >= Math.max(2, width / 2);
  const first = Math.max(0, rows.findIndex(isWide));
  // In a table of two columns, "Cores, 4" looks like data, so a few such lines may come first.
  const dataRowsAllowed = width > 2 ? 0 : 2;
  let header = first;
  let dataRows = 0;
  for (let i = first + 1; i < Math.min(rows.length - 1, first + LONGEST_PREAMBLE); i++) {
    const row = rows[i]!;
    if (!isWords(row) && filled(row).length === width) dataRows++;
    if (dataRows > dataRowsAllowed) break;
    const nearbyData = rows.slice(i, i + LONGEST_PREAMBLE).filter((other) => !isWords(other));
    const earlierData = rows.slice(first, i).filter((other) => !isWords(other));
    if (!isWords(row) || !isWide(row) || sameCells(row, rows[header]!)) continue;
    if (hasRecurringLabel(row, [...earlierData, ...nearbyData])) continue;
    const followsGap = row.line > rows[i - 1]!.line + 1 && !isWords(rows[i + 1]!);
    const isWider = filled(row).length > filled(rows[header]!).length && !isUnits(row);
    const next = rows.slice(i + 1, i + 3).find((other) => !isUnits(other));
    const followsTitle =
      dataRows === 0 && filled(row).length === width && namesNumbers(row, rows[header]!, next);
    if (followsGap || isWider || followsTitle) header = i;
  }
  return header;
}

const decimalsOf = (cell = ''): number => /[.,](\d+)\D*$/.exec(cell)?.[1]!.length ?? 0;
const isRoundNumber = (cell: string): boolean =>
  Number.isInteger(Math.log2(Number(cell))) || /^[1-9]\d?00+$/.test(cell);

/**
 * A first row that has numbers wherever the rest do is data, unless they look like sizes: at least
 * two, and either round or written with fewer decimals than the measurements under them.
 */
export function firstRowHolds(top: TextRow, below: TextRow[]): 'names' | 'sizes' | 'data' {
  const numeric = [...below[0]!.cells.keys()].filter((at) => readNumber(below[0]!.cells[at]!));
  const isLikeBelow = (at: number): boolean =>
    readNumber(top.cells[at] ?? '')?.unit === readNumber(below[0]!.cells[at]!)!.unit;
  if (!isWords(top) && hasRecurringLabel(top, below)) return 'data';
  if (!numeric.some(isLikeBelow)) return 'names';
  if (!numeric.every((at) => isLikeBelow(at) || isMissing(top.cells[at] ?? ''))) return 'names';
  const recurs = (at: number): boolean => below.some(({ cells }) => cells[at] === top.cells[at]);
  const isPlainer = (at: number): boolean =>
    below.some(({ cells }) => decimalsOf(cells[at]) > decimalsOf(top.cells[at]));
  const areSizes =
    numeric.length > 1 &&
    !numeric.some(recurs) &&
    (numeric.every((at) => isRoundNumber(top.cells[at]!)) || numeric.every(isPlainer));
  return areSizes ? 'sizes' : 'data';
}
