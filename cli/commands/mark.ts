import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { InputError, messageOf } from '../../web/src/core/input-error.ts';
import { parseAssignment } from '../../web/src/labs/homework/assignment.ts';
import { readHandedIn, type UnreadFile } from '../../web/src/labs/homework/handed-in.ts';
import {
  feedbackFiles,
  marksSummary,
  marksTables,
  marksToCsv,
} from '../../web/src/labs/homework/mark-sheets.ts';
import {
  assignmentOfMost,
  marksFrom,
  taskKey,
  tasksFor,
  type Outcome,
  type Task,
} from '../../web/src/labs/homework/marking.ts';
import { parseRoster } from '../../web/src/core/import/roster.ts';
import { drawLabSeed } from '../../web/src/labs/lab.ts';
import { addBrowserOptions, type BrowserOptions } from '../browsers/options.ts';
import { inOneBrowser } from '../browsers/visit.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { makeFolder, checkOutputPaths, existing, readParsed, writeOutput } from '../files.ts';
import { print, progressBar, say } from '../terminal/output.ts';
import { printTable } from '../terminal/table.ts';

type MarkOptions = BrowserOptions &
  Partial<Record<'roster' | 'csv' | 'feedback' | 'assignment' | 'seed', string>>;

/** For code that ends the browser twice, as it can by taking all its memory. */
const CRASHED: Outcome = {
  passed: 0,
  failure: {
    message: 'It crashed the browser. Look for a loop that keeps adding to an array.',
    isStopped: true,
  },
};

/** `own` are the command's other files and folders, which may lie among the submissions. */
function filesIn(path: string, own: (string | undefined)[]): UnreadFile[] {
  if (!existing(path)) throw new InputError(`Cannot read ${path}: no such file or directory.`);
  const isFolder = existing(path)!.isDirectory();
  const paths = isFolder
    ? readdirSync(path, { recursive: true, encoding: 'utf8' }).map((one) => join(path, one))
    : [path];
  const isOwn = (one: string): boolean =>
    own.some((other) => other && `${resolve(one)}${sep}`.startsWith(`${resolve(other)}${sep}`));
  return paths
    .filter((one) => existing(one)?.isFile() && !isOwn(one))
    .map((one) => ({
      name: (isFolder ? relative(path, one) : one).replaceAll(sep, '/'),
      size: existing(one)!.size,
      read: () => readFileSync(one),
    }));
}

async function runTasks(
  tasks: Task[],
  seed: string,
  options: BrowserOptions,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const crashedOnce = new Set<Task>();
  const showProgress = progressBar('Marking');
  while (outcomes.size < tasks.length) {
    let running: Task | undefined;
    await inOneBrowser(options, async (session) => {
      for (running of tasks.slice(outcomes.size)) {
        showProgress(
          outcomes.size / tasks.length,
          `${outcomes.size} of ${tasks.length} pieces of code`,
        );
        outcomes.set(
          taskKey(running),
          await session.perform('mark', { task: running, seed }, { slowestPollMs: 80 }),
        );
      }
    }).catch((error: unknown) => {
      const isCrash = /crashed|no progress|no answer/.test(messageOf(error));
      if (!running || !isCrash || process.exitCode === EXIT.interrupted) throw error;
      if (crashedOnce.has(running)) outcomes.set(taskKey(running), CRASHED);
      crashedOnce.add(running);
    });
  }
  return outcomes;
}

const command = defineCommand(
  'mark',
  'Mark students’ labs, by running their code again in a browser',
  [
    'handed-in --roster roster.csv --csv marks.csv',
    'course.zip --feedback feedback --seed 5f3a9c0d12e47b68',
  ],
)
  .argument('<folder...>', 'folders, ZIPs or single submissions')
  .option('--roster <file>', 'the class list, to match names and see who is missing')
  .option('--csv <file>', 'write the marks by student and stage; - for standard output')
  .option('--feedback <folder>', 'write a text file for each student')
  .option(
    '--assignment <link>',
    'the homework’s link, in quotes (default: the one that most files name)',
  )
  .option('--seed <text>', 'repeat an earlier marking (default: a new seed)');

export const markCommand = addBrowserOptions(command, 'one').action(
  async (paths: string[], options: MarkOptions) => {
    const { csv, feedback, seed = drawLabSeed() } = options;
    const roster = options.roster ? await readParsed(options.roster, parseRoster) : null;
    const given = options.assignment === undefined ? null : parseAssignment(options.assignment);
    const handedIn = await readHandedIn(
      paths.flatMap((path) => filesIn(path, [options.roster, csv, feedback])),
    );
    if (handedIn.submissions.length === 0) {
      for (const { file, problem } of handedIn.problems) say(`${file}: ${problem}`);
      throw new InputError(`There is no submission in ${paths.join(', ')}.`);
    }
    const assignment = given ?? assignmentOfMost(handedIn);
    checkOutputPaths([csv], [...paths, options.roster ?? '']);
    if (feedback) makeFolder(feedback);

    const outcomes = await runTasks(tasksFor(handedIn, assignment), seed, options);
    const marks = marksFrom(handedIn, outcomes, { assignment, seed, roster });
    if (csv !== '-') {
      print(`${marksSummary(marks)}\n`);
      marksTables(marks).forEach(printTable);
    } else {
      for (const { file, problem } of marks.problems) say(`${file}: ${problem}`);
    }
    if (csv) writeOutput(csv, marksToCsv(marks));
    if (feedback)
      for (const [name, text] of feedbackFiles(marks)) writeOutput(join(feedback, name), text);
  },
);
