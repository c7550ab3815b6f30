/** Tells a table's header and data from the comments, units and totals around them. */
import { isBareNumber, readNumber } from './numbers.ts';
import type { TextRow } from './records.ts';

const RULE = /^[-=:+_ ]*$/;
const SUMMARY = /^((grand |sub)?totals?|sum|mean|average|avg|median|sd|std\.? ?dev|min|max):?$/i;
const UNIT =
  /^[([]?(-|%|[mnuµμ]?s|secs?|(milli|micro|nano)?seconds|bits|bytes|cycles|[kmg]?i?b(\/s|ps)?)[)\]]?$/i;
const LONGEST_PREAMBLE = 20;

export const filled = ({ cells }: TextRow): string[] => cells.filter((cell) => cell !== '');
export const isWords = ({ cells }: TextRow): boolean => !cells.some(isBareNumber);
export const sameCells = (a: TextRow, b: TextRow): boolean =>
  a.cells.length === b.cells.length &&
  a.cells.every((cell, i) => cell.toLowerCase() === b.cells[i]!.toLowerCase());

export const isUnits = (row: TextRow): boolean => filled(row).every((cell) => UNIT.test(cell));

/** A header "#" of row numbers or "# of runs" is as wide as the table; a remark is not. */
export function isDecoration({ cells }: TextRow, width: number): boolean {
  if (/^(#|\/\/)/.test(cells[0]!) && cells.length !== width) return true;
  return cells.every((cell) => RULE.test(cell)) && cells.some(({ length }) => length > 2);
}

/** Whether one of a row's labels stands in the same column of another row. */
function hasRecurringLabel({ cells }: TextRow, others: TextRow[]): boolean {
  return cells.some(
    (cell, i) => cell !== '' && !isBareNumber(cell) && others.some((row) => row.cells[i] === cell),
  );
}

/** Lines such as "Author, Ada" may come first: the header is then wider, or follows an empty line. */
export function findHeader(rows: TextRow[], width: number): number {
  const isWide = (row: TextRow): boolean => filled(row).length >= Math.max(2, width / 2);
  const first = Math.max(0, rows.findIndex(isWide));
  let header = first;
  let dataRows = 0;
  for (let i = first + 1; i < Math.min(rows.length - 1, first + LONGEST_PREAMBLE); i++) {
    const row = rows[i]!;
    // In a table of two columns, "Cores, 4" looks like data, so a few such lines are allowed.
    if (!isWords(row) && filled(row).length >= width && ++dataRows > (width > 2 ? 0 : 2)) break;
    const nearbyData = rows.slice(first, i + LONGEST_PREAMBLE).filter((other) => !isWords(other));
    if (!isWords(row) || !isWide(row) || hasRecurringLabel(row, nearbyData)) continue;
    const followsGap = row.line > rows[i - 1]!.line + 1 && !isWords(rows[i + 1]!);
    const isWider = filled(row).length > filled(rows[header]!).length;
    if ((followsGap || isWider) && !sameCells(row, rows[header]!)) header = i;
  }
  return header;
}

/** A first row is data if its labels recur below it, or it ends in a number like the next one's. */
export function isData(row: TextRow, below: TextRow[]): boolean {
  const decimals = ({ cells }: TextRow): number =>
    /[.,](\d+)$/.exec(cells.at(-1)!)?.[1]!.length ?? 0;
  const isMeasured =
    isBareNumber(row.cells.at(-1)!) && decimals(row) > 0 && decimals(row) === decimals(below[0]!);
  return !isWords(row) && (isMeasured || hasRecurringLabel(row, below));
}

function isFooter(row: TextRow): boolean {
  const [first = '', ...rest] = filled(row);
  return SUMMARY.test(first) || (rest.length === 0 && first === row.cells[0] && !readNumber(first));
}

/** Where the footer starts. "min" and "max" are levels, not summaries, if they recur. */
export function findFooter(rows: TextRow[]): number {
  const end = rows.findLastIndex((row) => !isFooter(row)) + 1;
  if (end === rows.length) return end;
  const label = ({ cells }: TextRow): string[] => cells.slice(0, 1).filter((cell) => cell !== '');
  const above = new Set(rows.slice(0, end).flatMap(label));
  const below = rows.slice(end).flatMap(label);
  const recurs = new Set([...above, ...below]).size < above.size + below.length;
  return end === 0 || recurs ? rows.length : end;
}
