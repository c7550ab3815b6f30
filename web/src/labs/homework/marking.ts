/** Decides what must be run, and turns what the runs gave into marks. It runs nothing itself. */
import { tokenizer } from 'acorn';
import { groupBy, groupsBySize } from '../../core/collections.ts';
import { InputError } from '../../core/input-error.ts';
import type { Attempt } from '../attempt.ts';
import { pointsFor, type Lab } from '../lab.ts';
import { findLab } from '../labs.ts';
import { assignmentQuery, pointsIn, titleOf, type Assignment } from './assignment.ts';
import type { FiledSubmission, FileProblem, HandedIn } from './handed-in.ts';
import { keyOf, rowsNamed, type Roster, type RosterRow } from '../../core/import/roster.ts';

/** One piece of code to run. Students who handed in the same share it. */
export interface Task {
  lab: string;
  code: string;
}
export type Outcome = Pick<Attempt, 'passed' | 'failure'>;

export interface LabMark {
  lab: Lab;
  points: number;
  outOf: number;
  /** Null where the file has no work on this lab. */
  outcome: Outcome | null;
}

export interface StudentMark {
  label: string;
  row: RosterRow | null;
  submission: FiledSubmission;
  labs: LabMark[];
  total: number;
  notes: string[];
}

export interface Marks {
  assignment: Assignment;
  seed: string;
  roster: Roster | null;
  students: StudentMark[];
  missing: RosterRow[];
  identical: { lab: Lab; students: StudentMark[] }[];
  problems: FileProblem[];
}

export function taskKey({ lab, code }: Task): string {
  return `${lab}\n${code}`;
}

/** A file could claim any assignment, so the one that most of them name is used. */
export function assignmentOfMost({ submissions }: HandedIn): Assignment {
  const named = submissions.flatMap(({ assignment }) => assignment ?? []);
  const [most, next] = groupsBySize(named, assignmentQuery).map(([, same]) => same);
  if (most && most.length > (next?.length ?? 0)) return most[0]!;
  const cause = most
    ? 'The files are for different homework'
    : 'No file says which homework it is for';
  throw new InputError(`${cause}, so the homework’s link is needed.`);
}

function taskIn({ work }: Pick<FiledSubmission, 'work'>, lab: string): Task | null {
  const code = work[lab]?.code;
  return code === undefined || code === findLab(lab)!.starter ? null : { lab, code };
}

export function tasksFor({ submissions }: HandedIn, { labs }: Assignment): Task[] {
  const tasks = submissions.flatMap((one) => labs.flatMap(({ id }) => taskIn(one, id) ?? []));
  return [...new Map(tasks.map((task) => [taskKey(task), task])).values()];
}

/** The code without its comments and layout. */
function tokensOf(code: string): string {
  try {
    return Array.from(tokenizer(code, { ecmaVersion: 'latest' }), ({ start, end }) =>
      code.slice(start, end),
    ).join(' ');
  } catch {
    return code;
  }
}

function identicalWork(students: StudentMark[], { labs }: Assignment): Marks['identical'] {
  return labs.flatMap(({ id }) => {
    const lab = findLab(id)!;
    const groups = groupBy(students, ({ submission }) => tokensOf(submission.work[id]?.code ?? ''));
    for (const unworked of ['', tokensOf(lab.starter)]) groups.delete(unworked);
    return [...groups.values()]
      .filter(({ length }) => length > 1)
      .map((same) => ({ lab, students: same }));
  });
}

function markOne(
  submission: FiledSubmission,
  assignment: Assignment,
  outcomes: ReadonlyMap<string, Outcome>,
  roster: Roster | null,
): StudentMark {
  const labs = assignment.labs.map(({ id, points: outOf }): LabMark => {
    const [lab, task] = [findLab(id)!, taskIn(submission, id)];
    const outcome = task && outcomes.get(taskKey(task))!;
    return { lab, outOf, outcome, points: pointsFor(lab, outcome?.passed ?? 0, outOf) };
  });
  const rows = roster ? rowsNamed(roster, submission.student) : [];
  const row = rows.length === 1 ? rows[0]! : null;
  const claimed = submission.assignment;
  const notes = [
    !submission.student && 'The student entered no name.',
    submission.student && roster && rows.length === 0 && 'This name is not on the roster.',
    rows.length > 1 && `This name fits ${rows.length} students on the roster.`,
    claimed &&
      assignmentQuery(claimed) !== assignmentQuery(assignment) &&
      `It was saved for homework with other labs, points or title (“${titleOf(claimed)}”), and was marked for the same homework as the rest.`,
    ...labs.map(
      ({ lab, outcome }) =>
        outcome?.failure?.isStopped && `${lab.title}: ${outcome.failure.message}`,
    ),
  ].filter((note) => typeof note === 'string' && note !== '') as string[];
  const total = pointsIn({ labs });
  return {
    label: row?.label ?? (submission.student || submission.file),
    row,
    submission,
    labs,
    total,
    notes,
  };
}

/** `outcomes` has one for each of `tasksFor`, by `taskKey`. */
export function marksFrom(
  handedIn: HandedIn,
  outcomes: ReadonlyMap<string, Outcome>,
  { assignment, seed, roster }: Pick<Marks, 'assignment' | 'seed' | 'roster'>,
): Marks {
  const all = handedIn.submissions.map((one) => markOne(one, assignment, outcomes, roster));
  const problems = [...handedIn.problems];
  // Files that cannot be told to be one student's are never merged.
  const whoIs = (one: StudentMark): unknown => {
    const { student } = one.submission;
    return (
      one.row ??
      (!keyOf(student) || (roster && rowsNamed(roster, student).length > 1) ? one : keyOf(student))
    );
  };
  const students = [...groupBy(all, whoIs).values()].map((own) => {
    // With the highest counting, a file under someone else's name cannot lower their mark.
    const [best, ...others] = own.toSorted((a, b) => b.total - a.total) as [
      StudentMark,
      ...StudentMark[],
    ];
    for (const { submission, total } of others) {
      const isCopy = assignment.labs.every(
        ({ id }) => submission.work[id]?.code === best.submission.work[id]?.code,
      );
      const problem = isCopy
        ? `It is a duplicate of ${best.submission.file}.`
        : `It is also from ${best.label}, and would get ${total}. Only the best file counts: ${best.submission.file}, with ${best.total}.`;
      problems.push({ file: submission.file, problem });
    }
    return best;
  });
  students.sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
  for (const { submission, notes } of students)
    problems.push(...notes.map((problem) => ({ file: submission.file, problem })));
  const present = new Set(students.map(({ row }) => row));
  const missing = roster?.rows.filter((row) => !present.has(row)) ?? [];
  return {
    assignment,
    seed,
    roster,
    students,
    missing,
    identical: identicalWork(students, assignment),
    problems,
  };
}
