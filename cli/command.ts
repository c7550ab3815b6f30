/** What every command file starts from. */
import { Command, InvalidArgumentError } from 'commander';

/** Most often a space in a list or a size. Commander would only count the arguments. */
function refuseStrayWords(command: Command): void {
  const { args, registeredArguments: expected } = command;
  const stray = args[expected.length];
  if (stray === undefined || expected.at(-1)?.variadic) return;
  const advice = expected.length === 0 ? ' Write a list or a size without spaces: 16,1KiB.' : '';
  command.error(`error: "${stray}" belongs to no flag.${advice}`);
}

/** `examples` are the words after `cipherbench NAME`. */
export function defineCommand(name: string, description: string, examples: string[]): Command {
  const lines = examples.map((example) => `  cipherbench ${name} ${example}`.trimEnd());
  const heading = examples.length === 1 ? 'Example' : 'Examples';
  return new Command(name)
    .description(description)
    .allowExcessArguments()
    .hook('preAction', refuseStrayWords)
    .addHelpText('after', `\n${heading}:\n${lines.join('\n')}`);
}

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** A parser for an option that takes a percentage. `10%` gives 10. */
export function percentage(text: string): number {
  const [, digits, sign] = /^\s*\+?(\d*[.,]?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const percent = Number(digits?.replace(',', '.'));
  if (Number.isNaN(percent))
    throw new InvalidArgumentError('It must be a percentage, such as 10%.');
  // 0.1 and 1.1 are both ways to mean 10%.
  if (!sign && !Number.isInteger(percent) && percent < 2) {
    throw new InvalidArgumentError('It is ambiguous without a % sign. Write it as in 10%.');
  }
  return percent;
}
