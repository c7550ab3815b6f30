/** PowerShell passes `a,b` on as `a b`, and a column's name may hold spaces, so the columns decide. */
import { listOf } from '#core/format/text.ts';
import { InputError } from '#core/input-error.ts';
import { say } from './terminal/output.ts';

type IsColumn = (name: string) => boolean;

/** Every way to cut the words into names of columns, with the longest first name first. */
function readingsOf(words: string[], isColumn: IsColumn): string[][] {
  if (words.length === 0) return [[]];
  return words.flatMap((_, left) => {
    const count = words.length - left;
    const name = words.slice(0, count).join(' ');
    if (!isColumn(name)) return [];
    return readingsOf(words.slice(count), isColumn).map((rest) => [name, ...rest]);
  });
}

/** The columns that one item of a list names. Text that names none is left for the model to refuse. */
export function columnsIn(item: string, isColumn: IsColumn): string[] {
  const [first = [item], ...others] = readingsOf(item.split(/\s+/), isColumn);
  if (others.length === 0) return first;
  const quoted = (names: string[]): string => `"${names.join()}"`;
  // A column's exact name must stay usable, since there is no other way to write it.
  if (first.length === 1) {
    say(`Read "${item}" as one column. For several, write ${quoted(others[0]!)}, in quotes.`);
    return first;
  }
  const readings = listOf([first, ...others].map(quoted), 4);
  throw new InputError(
    `"${item}" can be cut into columns in several ways: ${readings}. Write the one that you mean, in quotes.`,
  );
}
