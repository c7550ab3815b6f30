import type { Bytes } from '#core/catalog/engine.ts';
import { countOf, formatValue } from '#core/format/text.ts';

/** Throws unless a library's `actual` result is exactly `expected`. `what` starts the message. */
export function expectBytes(actual: unknown, expected: Bytes, what: string): void {
  if (actual === null) throw new Error(`${what} was rejected`);
  if (!(actual instanceof Uint8Array)) {
    throw new Error(`${what} is not a Uint8Array but ${actual?.constructor?.name}`);
  }
  if (actual.length !== expected.length) {
    throw new Error(
      `${what} has ${countOf(actual.length, 'byte')}, not ${formatValue(expected.length, 'count')}`,
    );
  }
  for (let i = 0; i < expected.length; i++) {
    if (actual[i] !== expected[i]) throw new Error(`${what} is wrong at byte ${i}`);
  }
}
