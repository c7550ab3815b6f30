/** Finds result codes in any text. Every pattern here has a bounded length, so time is linear. */
import { textOf } from '#core/import/text.ts';
import { InputError } from '#core/input-error.ts';
import { formatBytes } from '#core/format/text.ts';
import { CODE_PREFIX, MAX_BODY_CHARACTERS, withoutRunOn } from './code.ts';

export const MAX_LOG_BYTES = 20e6;

/** A wrapped line with its quote marks, as plain text, e-mail, JSON, HTML or a link writes it. */
const LINE_BREAK = /(?:[= ]?\r?\n|\\r|\\n|%0[AD]|<br ?\/?>)(?:[> \t]|&gt;|\\u003e|%3E|%20){0,16}/gi;
/** What chat programs put inside a long word so that it can wrap. */
const WRAP_HINT = /[\u00ad\u200b\u2060]|\\u(?:00ad|200b)|<wbr ?\/?>|&shy;|&#8203;/gi;
const CODE = new RegExp(
  `${CODE_PREFIX}\\d{1,3}x(?:(?!${CODE_PREFIX}\\d)[a-z2-7]){0,${MAX_BODY_CHARACTERS}}`,
  'gi',
);
const ZIP_SIGNATURE = 'PK\x03\x04';

/** Call it with a file's size before reading the file. */
export function checkLogSize(name: string, bytes: number): void {
  if (bytes <= MAX_LOG_BYTES) return;
  throw new InputError(
    `${name} is past the limit of ${formatBytes(MAX_LOG_BYTES)}. Export the chat without its ` +
      'pictures, or only today’s messages.',
  );
}

/** Every occurrence in order, in lower case, whether or not it can be read. */
export function* findCodes(name: string, content: string | Uint8Array): Generator<string> {
  checkLogSize(name, content.length);
  const text = textOf(content);
  if (text.startsWith(ZIP_SIGNATURE)) {
    throw new InputError(
      `${name} is a ZIP archive or an office document. Unpack it, or paste its text.`,
    );
  }
  // Joining lines harms no code, because each states its own length.
  for (const [word] of text.replace(WRAP_HINT, '').replace(LINE_BREAK, '').matchAll(CODE)) {
    yield withoutRunOn(word.toLowerCase());
  }
}
