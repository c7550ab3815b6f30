/** A table as plain data, for the page, the terminal and every export alike. */
import { formatEstimatedBytes, formatValue, type Unit } from './units.ts';

export interface Column {
  label: string;
  /** Present for a column of numbers. */
  unit?: Unit;
  /** What a term of art in the label means. */
  help?: string;
}

/** An estimate with its 95% interval, which is null where there are too few replicates. */
export interface Estimate {
  value: number;
  lower: number | null;
  upper: number | null;
}

export type TableValue = string | number | Estimate | null;

export interface DataTable {
  title: string;
  columns: Column[];
  rows: TableValue[][];
  notes?: string[];
}

export function formatEstimate({ value, lower, upper }: Estimate, unit: Unit): string {
  const format = unit === 'bytes' ? formatEstimatedBytes : (one: number) => formatValue(one, unit);
  const text = format(value);
  if (lower === null || upper === null) return text;
  const suffix = /[^\d]*$/.exec(text)?.[0] ?? '';
  const bounds = [lower, upper].map(format);
  const sameUnit = bounds.every((bound) => bound.endsWith(suffix));
  const shown = bounds.map((bound) =>
    bound.slice(0, bound.length - (sameUnit ? suffix.length : 0)),
  );
  return `${text} (${shown.join(lower < 0 ? ' to ' : '–')})`;
}

export function formatTableValue(value: TableValue, { unit = 'number' }: Column): string {
  if (value === null) return '–';
  if (typeof value === 'string') return value;
  return typeof value === 'number' ? formatValue(value, unit) : formatEstimate(value, unit);
}

/** A column, and how to read its value from an item. */
export type ColumnReader<T> = [Column, (item: T, index: number) => TableValue];

/** Leaves out any column that has nothing in it. */
export function tableOf<T>(
  title: string,
  items: T[],
  readers: ColumnReader<T>[],
  notes?: string[],
): DataTable {
  const values = readers.map(([, read]) => items.map(read));
  const kept = [...readers.keys()].filter((at) => values[at]!.some((value) => value !== null));
  return {
    title,
    columns: kept.map((at) => readers[at]![0]),
    rows: items.map((_, row) => kept.map((at) => values[at]![row] ?? null)),
    notes,
  };
}
