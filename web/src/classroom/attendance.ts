/** Who on the class list has handed in a result. */
import { distinct } from '../core/collections.ts';
import { rowsNamed, type RosterRow } from '../core/import/roster.ts';
import type { ClassResult } from './result.ts';

export type Student = Pick<RosterRow, 'label' | 'keys'>;

export interface Attendance {
  missing: string[];
  /** Names that were typed, and fit nobody on the list. */
  strangers: string[];
  /** Names that fit several students, none of whom is counted. */
  ambiguous: string[];
  nameless: number;
}

export function attendanceOf(rows: Student[], results: ClassResult[]): Attendance {
  const names = distinct(results.map(({ name }) => name).filter(Boolean));
  const matches = names.map((name) => rowsNamed({ rows }, name));
  const present = new Set(matches.filter(({ length }) => length === 1).flat());
  return {
    missing: rows.filter((row) => !present.has(row)).map(({ label }) => label),
    strangers: names.filter((_, at) => matches[at]!.length === 0),
    ambiguous: names.filter((_, at) => matches[at]!.length > 1),
    nameless: results.filter(({ name }) => !name).length,
  };
}
