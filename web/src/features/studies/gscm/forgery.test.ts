import { expect, test } from 'vitest';
import { InputError } from '#core/input-error.ts';
import { loadRelay } from '#libraries/gscm/module.ts';
import { forge } from './forgery.ts';

const module = await loadRelay();
const outcomes = (...args) => Object.values(forge(module, ...args)).map((a) => a.accepted);

test.each([
  ['Pay 100', 'Pay 900'],
  ['Short', 'A longer text, past one block: 9 €'],
  ['A longer text, past one block', ''],
])('GSCM accepts "%s" altered to "%s" only with the tag repaired', (sent, wanted) => {
  expect(outcomes('gscm', sent, wanted)).toEqual([sent, null, wanted]);
  expect(outcomes('gcm-pre', sent, wanted)).toEqual([sent, null, null]);
});

test('refuses messages that are the same or too long', () => {
  expect(() => forge(module, 'gscm', 'same', 'same ')).toThrow(InputError);
  expect(() => forge(module, 'gscm', 'x'.repeat(121), 'y')).toThrow(/120 bytes/);
});
