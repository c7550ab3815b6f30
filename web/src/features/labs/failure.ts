/** Why a stage did not pass, as plain data that the page, the terminal and feedback files all show. */
import { bytesToHex } from '@noble/ciphers/utils.js';
import { countOf, formatValue } from '#core/format/text.ts';
import { kindOf } from './sandbox/helpers.ts';

/** Enough to see a wrong byte among its neighbours. */
const SHOWN_BYTES = 96;
const SHOWN_ITEMS = 8;

/** A value as text. Where part of it is wrong, `wrong` is the first such part. */
export interface Shown {
  label: string;
  before: string;
  wrong: string;
  after: string;
}

export interface Failure {
  message: string;
  line?: number;
  /** The function that was called. */
  call?: string;
  /** Its inputs, and then what was expected and what came. */
  values?: Shown[];
  /** The code passed a limit, and its worker was ended. */
  isStopped?: boolean;
  /** Nothing shows whether the code passes, so a lecturer must decide. */
  isUndecided?: boolean;
}

/** The most that one call of a stage asked of its service. */
export interface Queries {
  stage: number;
  used: number;
  budget: number;
}

export function queriesText({ used, budget }: Queries): string {
  const allowed = formatValue(budget, 'count');
  return used > budget
    ? `a call went past the ${allowed} queries that it may make.`
    : `its costliest call made ${formatValue(used, 'count')} of the ${allowed} queries that it may.`;
}

export class StageFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

function textOf(value: unknown): string {
  if (value instanceof Uint8Array) {
    const { before, after } = shown('', value);
    return before + after;
  }
  if (Array.isArray(value) || value instanceof Uint32Array) {
    const items = Array.from(value.slice(0, SHOWN_ITEMS), (item) =>
      Array.isArray(item) ? '[…]' : textOf(item),
    );
    return `[${items.join(', ')}${value.length > SHOWN_ITEMS ? `, … ${value.length} in all` : ''}]`;
  }
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 2 * SHOWN_BYTES));
  return typeof value === 'object' ? kindOf(value) : String(value).slice(0, 2 * SHOWN_BYTES);
}

export function shown(label: string, value: unknown, wrongAt = -1): Shown {
  if (!(value instanceof Uint8Array)) return { label, before: textOf(value), wrong: '', after: '' };
  const from = 16 * Math.max(0, Math.floor((wrongAt - SHOWN_BYTES / 2) / 16));
  const to = Math.min(value.length, from + SHOWN_BYTES);
  const digits = (start: number, end: number): string =>
    bytesToHex(value.subarray(start, end)).replace(/../g, (pair, at) =>
      (start + at / 2) % 16 === 15 ? `${pair} ` : pair,
    );
  const length = `${to < value.length ? '… ' : ' '}(${countOf(value.length, 'byte')})`;
  const head = from > 0 ? '… ' : '';
  if (wrongAt < 0 || wrongAt >= to)
    return { label, before: head + digits(from, to).trimEnd(), wrong: '', after: length };
  const wrong = bytesToHex(value.subarray(wrongAt, wrongAt + 1));
  const gap = wrongAt % 16 === 15 ? ' ' : '';
  return {
    label,
    before: head + digits(from, wrongAt),
    wrong,
    after: (gap + digits(wrongAt + 1, to)).trimEnd() + length,
  };
}

/** As lines of plain text, with the first wrong byte in brackets. */
export function failureLines({ message, line, call, values = [] }: Failure): string[] {
  return [
    `${line ? `Line ${line}: ` : ''}${message}`,
    ...(call ? [`In a call of ${call}:`] : []),
    ...values.map(
      ({ label, before, wrong, after }) => `  ${label}: ${before}${wrong && `[${wrong}]`}${after}`,
    ),
  ];
}
