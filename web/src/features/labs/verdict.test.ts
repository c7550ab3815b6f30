import { expect, test } from 'vitest';
import { GHASH, TAG_COMPARISON } from './contests.ts';
import { judge } from './verdict.ts';

const cellOf = (implementation, direction, times) => ({
  label: implementation,
  cell: { implementation, direction },
  logMeans: new Map(times.map((ns, worker) => [worker, Math.log(ns)])),
});
const steady = [100, 100, 100, 100, 100, 100];
const tags = (last, first = steady) => [
  cellOf('yours', 'leak-first-byte', first),
  cellOf('yours', 'leak-last-byte', last),
  cellOf('starter', 'leak-last-byte', steady),
];
function verdictOn(looks, contest = TAG_COMPARISON) {
  const { failure } = judge(looks, contest);
  if (!failure) return 'passed';
  return failure.isUndecided ? 'undecided' : 'failed';
}

const NOISY_LEAK = [80, 1500, 90, 1400, 400, 380];

test.each([
  ['passed', tags([98, 103, 100, 105, 96, 101])],
  ['failed', tags([390, 410, 400, 420, 380, 400])],
  ['undecided', tags(NOISY_LEAK)],
  ['undecided', tags([50, 200, 60, 180, 100, 100])],
  ['undecided', tags([140, 160, 150, 145, 155, 150])],
  ['failed', tags(Array(6).fill(2000), Array(6).fill(2000))],
  ['undecided', tags([100], [100])],
])('a comparison is %s: %#', (verdict, cells) => expect(verdictOn([cells])).toBe(verdict));

test('more looks settle a noisy leak', () => {
  expect(verdictOn(Array(4).fill(tags(NOISY_LEAK)))).toBe('failed');
});

test.each([
  ['passed', [10, 11, 9]],
  ['undecided', [15, 19, 17]],
  ['failed', [50, 52, 49]],
])('a race is %s', (verdict, times) => {
  const cells = [
    cellOf(
      'yours',
      'encrypt',
      times.map((ns) => ns / (verdict === 'passed' ? 2 : 1)),
    ),
    cellOf('starter', 'encrypt', [100, 100, 100]),
  ];
  expect(verdictOn([cells], GHASH)).toBe(verdict);
});
