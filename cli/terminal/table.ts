/** Tables as text that fits the terminal. */
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { formatTableValue, type DataTable } from '#core/document/model.ts';
import { neutralise, wrap } from './output.ts';

const GAP = '  ';
/** A longer entry wraps or overflows, so that it does not push every other row apart. */
const WIDEST_COLUMN = 60;
/** A pipe does not wrap, so there a whole sentence gets room before it overflows. */
const WIDEST_COLUMN_IN_PIPE = 120;
/** Text is never wrapped into less room than this. */
const NARROWEST_WRAPPED = 28;

interface TextColumn {
  /** The label, then a cell for each row. */
  cells: string[];
  width: number;
  isNumeric: boolean;
}

function textColumn(cells: string[], isNumeric: boolean, room = WIDEST_COLUMN): TextColumn {
  const widest = cells.reduce((most, cell) => Math.max(most, stringWidth(cell)), 0);
  return { cells, width: Math.min(widest, room), isNumeric };
}

/** As many columns side by side as fit. Each further panel starts with the first column again. */
function panelsOf([first, ...rest]: TextColumn[], width: number): TextColumn[][] {
  const panels = [[first!]];
  const room = (): number => panels.at(-1)!.reduce((left, c) => left - c.width - GAP.length, width);
  for (const column of rest) {
    const least = column.isNumeric ? column.width : Math.min(column.width, NARROWEST_WRAPPED);
    if (least > room() && panels.at(-1)!.length > 1) panels.push([first!]);
    panels.at(-1)!.push({ ...column, width: Math.max(least, Math.min(column.width, room())) });
  }
  return panels;
}

/** Numbers the rows if they span several panels and the first column cannot name them. */
function fitted(columns: TextColumn[], width: number): TextColumn[][] {
  const panels = panelsOf(columns, width);
  const { cells, width: firstWidth } = columns[0]!;
  const namesRows = new Set(cells).size === cells.length && firstWidth <= width / 2;
  if (panels.length === 1 || namesRows) return panels;
  const numbers = cells.map((_, row) => String(row || '#'));
  return panelsOf([textColumn(numbers, true), ...columns], width);
}

function panelToText(panel: TextColumn[], wraps: boolean): string {
  const lineOf = (texts: string[]): string =>
    panel
      .map(({ width, isNumeric }, at) => {
        const padding = ' '.repeat(Math.max(0, width - stringWidth(texts[at]!)));
        return isNumeric ? padding + texts[at] : texts[at] + padding;
      })
      .join(GAP)
      .trimEnd();
  const rows = panel[0]!.cells.map((_, row) => {
    const pieces = panel.map(({ cells, width }) =>
      wraps ? wrapAnsi(cells[row]!, width, { hard: true }).split('\n') : [cells[row]!],
    );
    const length = Math.max(...pieces.map((own) => own.length));
    return Array.from({ length }, (_, at) => lineOf(pieces.map((own) => own[at] ?? ''))).join('\n');
  });
  return rows.toSpliced(1, 0, lineOf(panel.map(({ width }) => '─'.repeat(width)))).join('\n');
}

export function tableToText(
  { title, columns, rows, notes = [] }: DataTable,
  width: number,
): string {
  const room = width < Infinity ? WIDEST_COLUMN : WIDEST_COLUMN_IN_PIPE;
  const textColumns = columns.map((column, at) => {
    const cells = [column.label, ...rows.map((row) => formatTableValue(row[at] ?? null, column))];
    return textColumn(cells.map(neutralise), column.unit !== undefined, room);
  });
  const panels = columns.length > 0 ? fitted(textColumns, width) : [];
  const body = panels.map((panel) => panelToText(panel, width < Infinity)).join('\n\n');
  const prose = (text: string): string => wrap(neutralise(text), width);
  return [prose(title), body, ...notes.map(prose)].join('\n');
}

/** Narrows a table by moving each column of text that never changes into its title. */
export function foldConstantColumns(table: DataTable): DataTable {
  const [first = [], ...rest] = table.rows;
  const texts = table.columns.map((column, at) =>
    table.rows.map((row) => formatTableValue(row[at] ?? null, column)),
  );
  const isFolded = table.columns.map(
    (_, at) =>
      rest.length > 0 &&
      (typeof first[at] === 'string' || Array.isArray(first[at])) &&
      texts[at]!.every((text) => text === texts[at]![0]),
  );
  const kept = <T>(row: T[]): T[] => row.filter((_, at) => !isFolded[at]);
  const facts = table.columns.flatMap(({ label }, at) =>
    isFolded[at] ? [`${label.toLowerCase()}: ${texts[at]![0]}`] : [],
  );
  const title = facts.length > 0 ? `${table.title} (${facts.join('; ')})` : table.title;
  return { ...table, title, columns: kept(table.columns), rows: table.rows.map(kept) };
}
