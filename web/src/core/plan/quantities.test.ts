import { expect, test } from 'vitest';
import { readUsageForm } from '#features/choose/form.ts';
import { precisionFromOptions } from './precision.ts';
import { readCount } from './quantities.ts';

const formWith = (field, text) => readUsageForm(new URLSearchParams({ [field]: text }));

test.each(['sizes', 'rate', 'decrypt', 'session', 'network'])(
  '1,500 is ambiguous as %s',
  (field) => {
    expect(formWith(field, '1,500').problems[field]).toContain('"1,500" is ambiguous');
  },
);

test.each(['precision', 'time-limit'])('1,500 is ambiguous as a %s', (option) => {
  expect(() => precisionFromOptions({ [option]: '1,500' })).toThrow('"1,500" is ambiguous');
});

test.each([
  ['1 hr', 3600],
  ['0,5 Hours', 1800],
  ['1,000 s', 1000],
  ['2min', 120],
])('%s is the same as a session and as a time limit', (text, seconds) => {
  expect(formWith('session', text).usage.sessionSeconds).toBe(seconds);
  expect(precisionFromOptions({ 'time-limit': text }).limitSeconds).toBe(seconds);
});

test.each([
  ['1,500', 1500],
  ['1.500', 1500],
  [' 1 000 000 ', 1e6],
  ['1,5', NaN],
  ['15,00,0', NaN],
  ['-3', NaN],
  ['', NaN],
  ['9'.repeat(20), NaN],
])('%j as a count is %d', (text, count) => expect(readCount(text)).toBe(count));
