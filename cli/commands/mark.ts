import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../web/src/core/input-error.ts';
import { parseAssignment } from '../../web/src/labs/homework/assignment.ts';
import { readHandedIn, type UnreadFile } from '../../web/src/labs/homework/handed-in.ts';
import {
  feedbackFiles,
  isFeedback,
  isMarksCsv,
  marksSummary,
  marksTables,
  marksToCsv,
} from '../../web/src/labs/homework/mark-sheets.ts';
import { assignmentOfMost, marksFrom, tasksFor } from '../../web/src/labs/homework/marking.ts';
import { parseRoster } from '../../web/src/core/import/roster.ts';
import { drawLabSeed } from '../../web/src/labs/lab.ts';
import { addBrowserOptions, type BrowserOptions } from '../browsers/options.ts';
import { inOneBrowser } from '../browsers/visit.ts';
import { defineCommand } from '../command.ts';
import { existing, noteInput, readParsed } from '../files.ts';
import { checkOutputPaths, makeFolder, writeIntoFolder, writeOutput } from '../output-files.ts';
import { runTasks } from '../marking.ts';
import { print, say } from '../terminal/output.ts';
import { printTable } from '../terminal/table.ts';

type MarkOptions = BrowserOptions &
  Partial<Record<'roster' | 'csv' | 'feedback' | 'assignment' | 'seed', string>>;

/** The roster, and the marks and feedback of an earlier marking, may lie among the submissions. */
function isLecturersOwn(path: string, { roster, csv, feedback }: MarkOptions): boolean {
  const isWithin = (other?: string): boolean =>
    Boolean(other) && `${resolve(path)}${sep}`.startsWith(`${resolve(other!)}${sep}`);
  if (isWithin(csv)) return isMarksCsv(readFileSync(path, 'utf8'));
  return isWithin(roster) || (isWithin(feedback) && isFeedback(readFileSync(path, 'utf8')));
}

function filesIn(path: string, options: MarkOptions): UnreadFile[] {
  if (!existing(path)) throw new InputError(`Cannot read ${path}: no such file or directory.`);
  const isFolder = existing(path)!.isDirectory();
  const all = isFolder
    ? readdirSync(path, { recursive: true, encoding: 'utf8' }).map((one) => join(path, one))
    : [path];
  const paths = all.filter((one) => existing(one)?.isFile() && !isLecturersOwn(one, options));
  paths.forEach(noteInput);
  return paths.map((one) => ({
    name: (isFolder ? relative(path, one) : one).replaceAll(sep, '/'),
    size: existing(one)!.size,
    read: () => readFileSync(one),
  }));
}

const command = defineCommand(
  'mark',
  'Mark students’ labs, by running their code again in a browser',
  [
    'handed-in --roster roster.csv --csv marks.csv',
    'course.zip --feedback feedback --seed 5f3a9c0d12e47b68',
  ],
)
  .argument('<folder...>', 'the files that students handed in, or folders or ZIPs of them')
  .option('--roster <file>', 'the class list, to match names and see who is missing')
  .option('--csv <file>', 'write the marks by student and stage; - for standard output')
  .option('--feedback <folder>', 'write a text file for each student')
  .option(
    '--assignment <link>',
    'the homework’s link, in quotes (default: the one that most files name)',
  )
  .option(
    '--seed <text>',
    'use the same keys and test inputs as an earlier marking (default: new ones)',
  );

export const markCommand = addBrowserOptions(command, 'one').action(
  async (paths: string[], options: MarkOptions) => {
    const { csv, feedback, seed = drawLabSeed() } = options;
    const roster = options.roster ? await readParsed(options.roster, parseRoster) : null;
    const given = options.assignment === undefined ? null : parseAssignment(options.assignment);
    const handedIn = await readHandedIn(paths.flatMap((path) => filesIn(path, options)));
    if (handedIn.submissions.length === 0) {
      for (const { file, problem } of handedIn.problems) say(`${file}: ${problem}`);
      throw new InputError(`There is no submission in ${paths.join(', ')}.`);
    }
    const assignment = given ?? assignmentOfMost(handedIn);
    checkOutputPaths([csv]);
    if (feedback) makeFolder(feedback);

    const outcomes = await runTasks(tasksFor(handedIn, assignment), seed, (work) =>
      inOneBrowser(options, work),
    );
    const marks = marksFrom(handedIn, outcomes, { assignment, seed, roster });
    if (csv !== '-') {
      print(`${marksSummary(marks)}\n`);
      marksTables(marks).forEach(printTable);
    } else {
      for (const { file, problem } of marks.problems) say(`${file}: ${problem}`);
    }
    if (csv) writeOutput(csv, marksToCsv(marks));
    if (feedback) writeIntoFolder(feedback, feedbackFiles(marks));
  },
);
