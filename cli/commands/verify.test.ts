import { expect, it } from 'vitest';
import { gapsIn } from './verify.ts';

const implementations = [
  { implementation: 'noble', checked: 1 },
  { implementation: 'mine', checked: 0 },
];
const ONE_OF_TWO = { checked: 1, implementations, unchecked: ['vector 2, Camellia'] };

it('lets a vector go unchecked only on request', () => {
  expect(gapsIn(ONE_OF_TWO, [])).toEqual([expect.stringContaining('1 vector: vector 2, Camellia')]);
  expect(gapsIn(ONE_OF_TWO, [], true)).toEqual([]);
});

it('never passes a file, or an engine, of which nothing was checked', () => {
  expect(gapsIn({ ...ONE_OF_TWO, checked: 0 }, [], true)).toEqual(['Nothing was checked.']);
  expect(gapsIn(ONE_OF_TWO, ['mine'], true)).toEqual([expect.stringContaining('"mine"')]);
});
