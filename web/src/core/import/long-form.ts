/** A Dataset with its roles applied: one observation a row. */
import { sum } from '#core/collections.ts';
import { listOf } from '#core/format/text.ts';
import { InputError } from '#core/input-error.ts';
import { freeName, type DataColumn, type Dataset } from './dataset.ts';
import { checkTableSize } from './find-table.ts';
import { STACKED, type Role } from './roles.ts';

export interface LongForm extends Dataset {
  roles: Role[];
}

/** The row and the column of each value, row by row. */
function stackingOrder(
  stacked: DataColumn[],
  rowCount: number,
): { rows: number[]; from: DataColumn[] } {
  // Groups of unequal size leave empty cells under the shorter ones, which are not missing values.
  const lengths = stacked.map(({ cells }) => cells.findLastIndex((cell) => cell !== '') + 1);
  checkTableSize(sum(lengths), 1);
  const order = { rows: [] as number[], from: [] as DataColumn[] };
  for (let row = 0; row < rowCount; row++) {
    stacked.forEach((column, at) => {
      if (row >= lengths[at]!) return;
      order.rows.push(row);
      order.from.push(column);
    });
  }
  return order;
}

/** Stacks columns of groups or of repeats into one response. Groups become a factor as well. */
function stackColumns(dataset: Dataset, roles: Role[]): LongForm {
  const role = roles.includes('group') ? 'group' : 'repeat';
  const stacked = dataset.columns.filter((_, i) => roles[i] === role);
  if (stacked.length === 0) return { ...dataset, roles };
  if (stacked.some(({ unit }) => unit !== stacked[0]!.unit)) {
    throw new InputError(
      `The columns of the ${role}s are in different units. Convert them to one.`,
    );
  }
  const { rows, from } = stackingOrder(stacked, dataset.rowCount);
  const kept = dataset.columns.filter((column) => !stacked.includes(column));
  const columns = kept.map((column) => ({
    ...column,
    cells: rows.map((row) => column.cells[row]!),
  }));
  const longRoles = roles.filter((other) => other !== role);
  if (role === 'group') {
    const cells = from.map(({ name }) => name);
    columns.push({ name: freeName(kept, STACKED.factor), cells, numeric: false });
    longRoles.push('factor');
  }
  columns.push({
    name: freeName(kept, STACKED.response),
    cells: rows.map((row, at) => from[at]!.cells[row]!),
    numeric: true,
    fault: stacked.find(({ fault }) => fault)?.fault,
    unit: stacked[0]!.unit,
  });
  const reading = role === 'group' ? 'one group each' : 'repeats of one measurement';
  return {
    ...dataset,
    columns,
    rowCount: rows.length,
    originOf: (at) => `${dataset.originOf(rows[at]!)} (${from[at]!.name})`,
    roles: [...longRoles, 'response'],
    notes: [
      ...dataset.notes,
      `Read these columns as ${reading}: ${listOf(stacked.map(({ name }) => name))}.`,
    ],
  };
}

/** Throws where the response holds something that is not a number. */
export function longForm(dataset: Dataset, roles: Role[]): LongForm {
  const long = stackColumns(dataset, roles);
  const fault = long.columns[long.roles.indexOf('response')]?.fault;
  if (fault) throw new InputError(fault);
  return long;
}
