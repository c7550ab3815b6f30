/** The files of `mark`: what was handed in, and the feedback that goes back. */
import { readdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { countOf } from '#core/format/text.ts';
import { InputError } from '#core/input-error.ts';
import { FEEDBACK_NAME, feedbackFiles, isFeedback } from '#features/labs/homework/feedback.ts';
import type { UnreadFile } from '#features/labs/homework/handed-in.ts';
import { isMarksCsv } from '#features/labs/homework/mark-sheets.ts';
import type { Marks } from '#features/labs/homework/marking.ts';
import { isRosterName, senderIn } from '#features/labs/homework/senders.ts';
import { existing, noteInput } from './files.ts';
import { writeIntoFolder } from './output-files.ts';
import { say } from './terminal/output.ts';

export type LecturersFiles = Partial<Record<'roster' | 'csv' | 'gradebook' | 'feedback', string>>;

function holdsFeedback(path: string): boolean {
  return (
    path.endsWith('.txt') &&
    Boolean(existing(path)?.isFile()) &&
    isFeedback(readFileSync(path, 'utf8'))
  );
}

/** The roster, and what an earlier marking wrote, may lie among the submissions. */
function isLecturersOwn(
  path: string,
  { roster, csv, gradebook, feedback }: LecturersFiles,
): boolean {
  const isWithin = (other?: string): boolean =>
    Boolean(other) && `${resolve(path)}${sep}`.startsWith(`${resolve(other!)}${sep}`);
  if (isWithin(csv)) return isMarksCsv(readFileSync(path, 'utf8'));
  if (isWithin(gradebook)) return isRosterName(path);
  return isWithin(roster) || (isWithin(feedback) && holdsFeedback(path));
}

export function filesIn(path: string, own: LecturersFiles): UnreadFile[] {
  if (!existing(path)) throw new InputError(`Cannot read ${path}: no such file or directory.`);
  const isFolder = existing(path)!.isDirectory();
  const all = isFolder
    ? readdirSync(path, { recursive: true, encoding: 'utf8' }).map((one) => join(path, one))
    : [path];
  const paths = all.filter((one) => existing(one)?.isFile() && !isLecturersOwn(one, own));
  paths.forEach(noteInput);
  // A shell's `*` gives each student's folder by itself, and its name says whose it is.
  const folderName = basename(resolve(path));
  const isStudents = senderIn(`${folderName}/`) !== null || /^submission_\d+$/.test(folderName);
  return paths.map((one) => ({
    name: (isFolder && !isStudents ? relative(path, one) : one).replaceAll(sep, '/'),
    size: existing(one)!.size,
    read: () => readFileSync(one),
  }));
}

/** Only where marking puts it, so that another homework's feedback in a folder below is safe. */
function earlierFeedback(folder: string): string[] {
  const paths = readdirSync(folder).flatMap((name) => [
    join(folder, name),
    join(folder, name, FEEDBACK_NAME),
  ]);
  return paths.filter(holdsFeedback);
}

/** Feedback from an earlier marking that this one did not write again is removed. */
export function writeFeedback(folder: string, marks: Marks): void {
  const files = feedbackFiles(marks);
  writeIntoFolder(folder, files);
  // A file system may spell a name otherwise than it was given.
  const inodeOf = (path: string): bigint => statSync(path, { bigint: true }).ino;
  const current = new Set(files.map(([name]) => inodeOf(join(folder, name))));
  const stale = earlierFeedback(folder).filter((path) => !current.has(inodeOf(path)));
  for (const path of stale) {
    rmSync(path);
    if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
  }
  if (stale.length > 0) say(`Removed ${countOf(stale.length, 'file')} of earlier feedback.`);
}
