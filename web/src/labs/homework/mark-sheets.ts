/** Marks as the lecturer sees them, as a gradebook takes them, and as each student gets them. */
import { tableOf, type ColumnReader, type DataTable } from '../../core/document/model.ts';
import { BYTE_ORDER_MARK, rowsToCsv } from '../../core/format/csv.ts';
import { countOf } from '../../core/format/text.ts';
import { failureLines } from '../failure.ts';
import { findLab } from '../labs.ts';
import { pointsIn, pointsText, titleOf } from './assignment.ts';
import type { LabMark, Marks, StudentMark } from './marking.ts';

const SIGNS = { passed: '✓', failed: '✗', 'not reached': '·' };
const SEED_SENTENCE = 'The keys and test inputs were drawn from the seed';

function stateOf({ outcome }: LabMark, stage: number): keyof typeof SIGNS {
  if (!outcome || stage > outcome.passed) return 'not reached';
  return stage < outcome.passed ? 'passed' : 'failed';
}

export function marksSummary({ assignment, students, roster, missing, seed }: Marks): string {
  const marked = `${countOf(students.length, 'student')} marked for “${titleOf(assignment)}”, out of ${pointsText(pointsIn(assignment))}.`;
  const absent = roster
    ? ` Of ${countOf(roster.rows.length, 'student')} on the roster, ${missing.length} had no file that could be marked under their name.`
    : '';
  return `${marked}${absent} The seed ${seed} repeats this marking’s keys and test inputs.`;
}

function byStudent({ assignment, students }: Marks): DataTable {
  const labs = assignment.labs.map(({ id, points }, at): ColumnReader<StudentMark> => [
    { label: `${id} (${points})` },
    ({ labs: { [at]: own } }) =>
      `${own!.lab.stages.map((_, stage) => SIGNS[stateOf(own!, stage)]).join('')} ${own!.points}`,
  ]);
  return tableOf(
    'Marks',
    students,
    [
      [{ label: 'Student' }, ({ label }) => label],
      [{ label: `Total (${pointsIn(assignment)})` }, ({ total }) => String(total)],
      ...labs,
      [{ label: 'File' }, ({ submission }) => submission.file],
    ],
    ['Each sign is a stage: ✓ passed, ✗ failed, · not reached. The lab’s points follow.'],
  );
}

function hardestStages({ assignment, students }: Marks): DataTable {
  const stages = assignment.labs.flatMap(({ id }, at) => {
    const lab = findLab(id)!;
    return lab.stages.map(({ title }, stage) => {
      const states = students
        .map(({ labs }) => stateOf(labs[at]!, stage))
        .filter((state) => state !== 'not reached');
      return {
        lab: lab.title,
        title,
        reached: states.length,
        failed: states.filter((state) => state === 'failed').length,
      };
    });
  });
  return tableOf(
    'Stages that failed most often',
    stages.filter(({ failed }) => failed > 0).sort((a, b) => b.failed - a.failed),
    [
      [{ label: 'Stage' }, ({ title }) => title],
      [{ label: 'Lab' }, ({ lab }) => lab],
      [{ label: 'Failed', unit: 'count' }, ({ failed }) => failed],
      [{ label: 'Reached it', unit: 'count' }, ({ reached }) => reached],
    ],
  );
}

/** Only those that have rows. */
export function marksTables(marks: Marks): DataTable[] {
  return [
    byStudent(marks),
    tableOf('Files to look at', marks.problems, [
      [{ label: 'File' }, ({ file }) => file],
      [{ label: 'What happened' }, ({ problem }) => problem],
    ]),
    tableOf('Missing', marks.missing, [[{ label: 'Student' }, ({ label }) => label]]),
    hardestStages(marks),
    tableOf(
      'Identical code',
      marks.identical,
      [
        [{ label: 'Lab' }, ({ lab }) => lab.title],
        [{ label: 'Students' }, ({ students }) => students.map(({ label }) => label).join('; ')],
      ],
      [
        'Comments and layout are ignored. No mark was changed for this, and short code can match by chance.',
      ],
    ),
  ].filter(({ rows }) => rows.length > 0);
}

/** The roster's own columns come first, for a course system to match on. A missing student has no total. */
export function marksToCsv({
  assignment,
  seed,
  roster,
  students,
  missing,
  identical,
}: Marks): string {
  const headings = roster?.headings ?? [];
  const perLab = assignment.labs.flatMap(({ id }) => [
    id,
    ...findLab(id)!.stages.map((stage) => `${id}/${stage.id}`),
  ]);
  const marked = students.map((one) => [
    ...(one.row?.cells ?? headings.map(() => '')),
    ...[one.submission.student, 'marked', one.total, pointsIn(assignment)],
    ...one.labs.flatMap((own) => [
      own.points,
      ...own.lab.stages.map((_, stage) => stateOf(own, stage)),
    ]),
    identical.flatMap(({ lab, students: same }) => (same.includes(one) ? lab.id : [])).join(' '),
    ...[one.notes.join(' '), one.submission.file, seed],
  ]);
  const header = [
    ...headings,
    'name_given',
    'status',
    'total',
    'out_of',
    ...perLab,
    'identical_in',
    'notes',
    'file',
    'seed',
  ];
  const absent = missing.map(({ cells }) => [
    ...cells,
    '',
    'missing',
    ...header.slice(cells.length + 2).map(() => ''),
  ]);
  // Without the byte-order mark, Excel reads names in a legacy encoding.
  return BYTE_ORDER_MARK + rowsToCsv([header, ...marked, ...absent]);
}

export function isMarksCsv(text: string): boolean {
  return /^.*\bname_given\W+status\W+total\b/.test(text);
}

export function isFeedback(text: string): boolean {
  return text.includes(`\n\n${SEED_SENTENCE}`);
}

export function feedbackFor(
  { assignment, seed }: Marks,
  { label, total, labs }: StudentMark,
): string {
  const sections = labs.map((own) => {
    const { lab, points, outcome } = own;
    const stages = lab.stages.flatMap(({ title }, stage) => {
      const state = stateOf(own, stage);
      const why = state === 'failed' ? failureLines(outcome!.failure!) : [];
      return [`  ${title}: ${state}`, ...why.map((line) => `    ${line}`)];
    });
    return [
      `${lab.title}: ${points} of ${own.outOf}`,
      ...(outcome ? stages : ['  The file has no work on this lab.']),
    ].join('\n');
  });
  const heading = `${titleOf(assignment)}\n${label}: ${total} of ${pointsIn(assignment)}`;
  return `${[heading, ...sections, `${SEED_SENTENCE} ${seed}.`].join('\n\n')}\n`;
}

/** By file name. The number keeps the names apart, and keeps them from being a device's on Windows. */
export function feedbackFiles(marks: Marks): [name: string, text: string][] {
  return marks.students.map((one, at) => {
    const words =
      one.label
        .slice(0, 50)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? [];
    return [`${[...words, at + 1].join('-')}.txt`, feedbackFor(marks, one)];
  });
}
