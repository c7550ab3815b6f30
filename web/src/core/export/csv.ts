/** Tables for spreadsheets and programs: every digit, in the units that the header names. */
import { rowsToCsv } from '#core/format/csv.ts';
import { formatTableValue, isEstimate } from '#core/document/model.ts';
import type { Column, DataTable, TableValue } from '#core/document/model.ts';
import type { Unit } from '#core/format/text.ts';

const UNIT_NAMES: Partial<Record<Unit, string>> = {
  bytes: 'bytes',
  'rough-bytes': 'bytes',
  ns: 'ns',
  'MB/s': 'MB/s',
  share: 'fraction',
};

function headings({ label, unit = 'number' }: Column, withInterval: boolean): string[] {
  const suffix = UNIT_NAMES[unit] ? ` (${UNIT_NAMES[unit]})` : '';
  const parts = withInterval ? ['', ' 95% lower', ' 95% upper'] : [''];
  return parts.map((part) => label + part + suffix);
}

function plainValue(value: TableValue): string | number | null {
  if (isEstimate(value)) return value.value;
  return typeof value === 'object' && value !== null
    ? formatTableValue(value, { label: '' })
    : value;
}

function fields(value: TableValue, withInterval: boolean): (string | number | null)[] {
  const all = [
    plainValue(value),
    ...(isEstimate(value) ? [value.lower, value.upper] : [null, null]),
  ];
  return all
    .slice(0, withInterval ? 3 : 1)
    .map((field) => (typeof field === 'number' && !Number.isFinite(field) ? null : field));
}

/** A column of estimates becomes three: the value and the ends of its interval. */
export function tableToCsv({ columns, rows }: DataTable): string {
  const intervals = columns.map((_, at) => rows.some((row) => isEstimate(row[at])));
  return rowsToCsv([
    columns.flatMap((column, at) => headings(column, intervals[at]!)),
    ...rows.map((row) => intervals.flatMap((interval, at) => fields(row[at] ?? null, interval))),
  ]);
}
