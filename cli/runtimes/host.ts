/**
 * What Node, Deno or Bun runs in place of the runner page. It reads one expression a line, and answers each
 * with a line that starts with the mark it was given, since a user's engine may print lines of its own.
 */
import { createInterface } from 'node:readline';
import { runInThisContext } from 'node:vm';
import { InputError } from '#core/input-error.ts';
import { installRunner } from '#runner/runner.ts';

const mark = process.argv.at(-1);

installRunner({
  isolate: async () => false,
  mark: () =>
    Promise.reject(new InputError('Labs are marked in a browser, as students ran them in one.')),
});

for await (const expression of createInterface({ input: process.stdin })) {
  process.stdout.write(`\n${mark}${runInThisContext(expression)}\n`);
}
// The command line has gone, and nobody is left to give a result to.
process.exit();
