/** Results go to standard output and messages to standard error. */
import wrapAnsi from 'wrap-ansi';

/** Shows as escapes the characters that would move the cursor, recolour or reorder a terminal. */
export function neutralise(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function neutraliseLines(text: string): string {
  return text.split('\n').map(neutralise).join('\n');
}

/** A pipe or a file has no edge, so that what is one line stays one line for `grep`. */
export function screenWidth(): number {
  return process.stdout.columns || Infinity;
}

/** Breaks lines between words, keeping each line's indentation. */
export function wrap(text: string, width: number): string {
  return text.replace(/^( *)(.+)$/gm, (_, indent: string, words: string) =>
    wrapAnsi(words, width - indent.length).replace(/^/gm, indent),
  );
}

/** Prints sentences. */
export function print(text = ''): void {
  process.stdout.write(`${wrap(neutraliseLines(text), screenWidth())}\n`);
}

/** Prints what is laid out already: byte for byte into a pipe or file, and made safe on a terminal. */
export function printData(text: string): void {
  process.stdout.write(process.stdout.isTTY ? neutraliseLines(text) : text);
}

export function printJson(value: unknown): void {
  printData(`${JSON.stringify(value, null, 2)}\n`);
}

/** Wipes the progress bar, if one is showing. */
export function clearStatusLine(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

export function say(message: string): void {
  clearStatusLine();
  process.stderr.write(`${neutraliseLines(message)}\n`);
}
