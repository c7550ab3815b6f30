import { formatValue } from './units.ts';

const conjunction = new Intl.ListFormat('en-GB');

/** "a, b and c", or past `most` items "a, b and 7 more". */
export function listOf(items: readonly (string | number)[], most = 12): string {
  const shown = items.slice(0, most).map(String);
  const hidden = items.length - shown.length;
  return conjunction.format(
    hidden > 0 ? [...shown, `${formatValue(hidden, 'count')} more`] : shown,
  );
}

export function countOf(count: number, noun: string): string {
  return `${formatValue(count, 'count')} ${noun}${count === 1 ? '' : 's'}`;
}

export function pText(p: number): string {
  const text = formatValue(p, 'p');
  return text.startsWith('<') ? `p ${text}` : `p = ${text}`;
}
