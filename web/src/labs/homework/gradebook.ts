/** The roster as it came, with the grades filled in, for the course system to take back. */
import { withCells, type CellChange } from '../../core/export/cells.ts';
import { countOf, listOf } from '../../core/format/text.ts';
import { columnName, type Roster, type RosterFile } from '../../core/import/roster.ts';
import { wordsOf } from '../../core/import/student-names.ts';
import { pointsIn, titleOf, type Assignment } from './assignment.ts';
import type { Marks, StudentMark } from './marking.ts';
import { participantNumberOf } from './senders.ts';

/** What follows an assignment's name in the headings of Canvas, Blackboard and Brightspace. */
const SYSTEMS_SUFFIX = / \(\d+\)$| ?(\[.*\])? ?\|\d+$| Points Grade( <.*>)?$/;
const MAXIMUM_IN_HEADING = /\[[^\d\]]*([\d.,]+).*\] ?\|\d+$|MaxPoints:([\d.,]+)/;
const NUMBER = /^\d+([.,]\d+)?$/;

export const SCALES = ['points', 'maximum'] as const;

export interface GradeChoices {
  /** From 0. One past the last column adds a new one. */
  column?: number;
  /** Whether the points go in as they are, or scaled to the column's own maximum. */
  scale?: (typeof SCALES)[number];
}

export interface GradeTarget {
  /** Null where a guess could fill another assignment's column. */
  column: number | null;
  /** The column's own maximum, where it has one that is not the homework's. */
  otherMaximum: number | null;
  /** What the lecturer must answer first, and with which choice. */
  question: { choice: keyof GradeChoices; text: string } | null;
}

/** In any language, Moodle's worksheet has the maximum after the grade. */
function moodleGradeColumn({ rows, headings }: Roster): number | null {
  if (!rows.every(participantNumberOf)) return null;
  const isMaximum = (column: number): boolean =>
    rows.every(
      ({ cells }) => NUMBER.test(cells[column] ?? '') && cells[column] === rows[0]!.cells[column],
    );
  const isGrade = (column: number): boolean =>
    rows.every(({ cells }) => !cells[column] || NUMBER.test(cells[column]));
  const column = headings.findLastIndex((_, at) => isGrade(at) && isMaximum(at + 1));
  return column > 0 && headings.length > column + 3 ? column : null;
}

function guessColumn(roster: Roster, assignment: Assignment): number | null {
  const moodle = moodleGradeColumn(roster);
  if (moodle !== null) return moodle;
  const title = `${wordsOf(titleOf(assignment)).join(' ')} `;
  const names = roster.headings.map(
    (heading) => `${wordsOf(heading.replace(SYSTEMS_SUFFIX, '')).join(' ')} `,
  );
  const tests = [
    (name: string) => name === title,
    // "Week 3" and "Week 3: modes" are one homework, where "Week" alone could be any.
    (name: string) =>
      (/\d/.test(name) && title.startsWith(name)) || (/\d/.test(title) && name.startsWith(title)),
    (name: string) => name === 'grade ',
  ];
  const fitting = tests.map((test) => names.filter(test)).find(({ length }) => length > 0);
  if (fitting) return fitting.length === 1 ? names.indexOf(fitting[0]!) : null;
  // A course system would make a new assignment of a new column.
  return roster.headings.some((heading) => SYSTEMS_SUFFIX.test(heading)) ? null : names.length;
}

function maximumIn(roster: Roster, column: number): number | null {
  const written = [
    column === moodleGradeColumn(roster) ? roster.rows[0]!.cells[column + 1] : undefined,
    MAXIMUM_IN_HEADING.exec(roster.headings[column] ?? '')
      ?.slice(1)
      .find(Boolean),
    roster.others.find(({ cells }) => /^points possible$/i.test(cells[0]!))?.cells[column],
  ].find((text) => NUMBER.test(text ?? ''));
  return Number(written?.replace(',', '.')) || null;
}

export function gradeTargetIn(
  roster: Roster,
  assignment: Assignment,
  choices: GradeChoices,
): GradeTarget {
  const column = choices.column ?? guessColumn(roster, assignment);
  if (column === null) {
    const assignments = roster.headings.filter((heading) => SYSTEMS_SUFFIX.test(heading));
    const known =
      assignments.length > 0
        ? ` Its assignments are ${listOf(assignments.map((one) => `“${one}”`))}.`
        : '';
    const text = `No one column of the gradebook is named like “${titleOf(assignment)}”.${known} Which takes the grades?`;
    return { column, otherMaximum: null, question: { choice: 'column', text } };
  }
  const maximum = maximumIn(roster, column);
  const otherMaximum = maximum === pointsIn(assignment) ? null : maximum;
  if (otherMaximum === null || choices.scale) return { column, otherMaximum, question: null };
  const text = `The homework is out of ${pointsIn(assignment)}, and ${columnName(roster, column)} is out of ${otherMaximum}. Should the points go in as they are, or be scaled?`;
  return { column, otherMaximum, question: { choice: 'scale', text } };
}

/** A doubt about who it is, or about the mark itself, keeps a grade out until it is settled. */
function isCertain({ row, flags }: StudentMark): boolean {
  return row !== null && !flags.some(({ kind }) => kind === 'partial' || kind === 'undecided');
}

/** The target must have no question left. */
function changesFor({ roster, assignment, students }: Marks, choices: GradeChoices): CellChange[] {
  const { column, otherMaximum } = gradeTargetIn(roster!, assignment, choices);
  const factor =
    otherMaximum && choices.scale === 'maximum' ? otherMaximum / pointsIn(assignment) : 1;
  const grades = students.filter(isCertain).map(({ row, total }) => ({
    line: row!.line,
    column: column!,
    value: Math.round(100 * factor * total) / 100,
  }));
  if (column! < roster!.headings.length || roster!.headerLine === 0) return grades;
  return [{ line: roster!.headerLine, column: column!, value: titleOf(assignment) }, ...grades];
}

/** A workbook stays one unless `asCsv`, which is what course systems import. */
export function gradebookFor(
  file: RosterFile,
  marks: Marks,
  choices: GradeChoices,
  asCsv: boolean,
): Uint8Array {
  return withCells(file, marks.roster!, changesFor(marks, choices), asCsv);
}

export function gradebookText(marks: Marks, choices: GradeChoices): string {
  const { roster, assignment, students } = marks;
  const { column, otherMaximum } = gradeTargetIn(roster!, assignment, choices);
  const filled = students.filter(isCertain);
  const held = students.filter((one) => !isCertain(one)).map(({ label }) => label);
  const replaced = filled.filter(({ row }) => row!.cells[column!]).length;
  const place =
    column! < roster!.headings.length ? columnName(roster!, column!) : 'a new last column';
  return [
    `The gradebook gets ${countOf(filled.length, 'grade')} in ${place}${otherMaximum && choices.scale === 'maximum' ? `, scaled to its maximum of ${otherMaximum}` : ''}.`,
    replaced > 0 && `That replaces what was there for ${countOf(replaced, 'student')}.`,
    held.length > 0 && `Left out until their files are settled: ${listOf(held, 5)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
