import { describe, expect, test } from 'vitest';
import { seededNormal } from '#core/stats/fixtures.test-support.ts';
import { decideCases } from './case.ts';
import { judgeClaims } from './claim.ts';
import { above, below, spreadAtMost, within, derive, point } from './quantity.ts';
import { tally } from './evidence.ts';

const replicated = (name, values) => ({ name, values: new Map(values.entries()), isPoint: false });
const outcomeOf = (conditions) => decideCases([{ label: '', conditions }])[0]?.outcome;
const ONE = point('one', 1);

function verdictOf(cases) {
  const claim = { id: 1, cases: () => cases };
  return judgeClaims({ claims: [{ text: '' }] }, [claim], [], [{ label: 'here' }]).claims[0];
}

describe('points', () => {
  test('are compared as they stand, and equal ones tie', () => {
    const outcomes = [0.999, 1, 1.001].map((value) => outcomeOf(below(point('a', value), ONE)));
    expect(outcomes).toEqual(['holds', 'tied', 'fails']);
  });

  test('on the edge of a tolerance are inside it', () => {
    expect(outcomeOf(within(point('a', 3.3), point('b', 3), 0.1))).toBe('holds');
    expect(outcomeOf(within(point('a', 3.31), point('b', 3), 0.1))).toBe('fails');
  });

  test('a spread is decided by its extremes', () => {
    const three = [point('a', 11), point('b', 10), point('c', 13)];
    expect(decideCases([{ label: '', conditions: spreadAtMost(three, 1.25) }])).toMatchObject([
      { outcome: 'fails', compared: 'c ÷ b', ratio: { value: 1.3 }, needs: '≤ 1.25' },
    ]);
  });
});

describe('replicates', () => {
  test('are paired by worker, and give Student’s interval', () => {
    // Log ratios of 0.1, 0.2 and 0.3 have a standard error of 0.1 ÷ √3, and t(2) is 4.3027.
    const b = [5, 50, 500];
    const a = b.map((value, at) => value * Math.exp(0.1 * (at + 1)));
    const conditions = above(replicated('a', a), replicated('b', b));
    const [{ ratio, outcome }] = decideCases([{ label: '', conditions }]);
    expect(Math.log(ratio.upper)).toBeCloseTo(0.2 + 0.43027 / Math.sqrt(3), 4);
    expect(outcome).toBe('unresolved');
  });

  test('a tolerance needs the whole interval inside it', () => {
    const near = (values) => outcomeOf(within(replicated('a', values), ONE, 0.05));
    expect(near([0.99, 1, 1.01])).toBe('holds');
    expect(near([0.9, 1, 1.1])).toBe('unresolved');
    expect(near([1.19, 1.2, 1.21])).toBe('fails');
  });

  test('the best of several holds if any does, and fails only if all do', () => {
    const best = (...all) =>
      outcomeOf({ anyOf: all.map((logs) => above(replicated('a', logs.map(Math.exp)), ONE)) });
    const [ahead, behind, noisy] = [1, -1, -2].map((log, at) =>
      [-1, 0, 1].map((step) => log + step * (at === 2 ? 5 : 0.01)),
    );
    expect([best(behind, ahead), best(behind, behind), best(behind, noisy)]).toEqual([
      'holds',
      'fails',
      'unresolved',
    ]);
    // p = 0.035 is enough alone, but not for the better of two.
    expect([best([0.2, 0.3, 0.4]), best([0.2, 0.3, 0.4], noisy)]).toEqual(['holds', 'unresolved']);
  });

  test('one worker resolves nothing', () => {
    expect(outcomeOf(below(replicated('a', [0.01]), ONE))).toBe('unresolved');
  });

  test('twelve cases with no true difference give a false verdict at most 5% of the time', () => {
    const normal = seededNormal(7);
    const noisy = () =>
      replicated(
        'a',
        [1, 2, 3].map(() => Math.exp(0.05 * normal())),
      );
    const wrong = Array.from({ length: 600 }, () => {
      const cases = Array.from({ length: 12 }, () => ({
        label: '',
        conditions: below(noisy(), noisy()),
      }));
      return verdictOf(cases).verdict;
    }).filter((verdict) => verdict !== 'unresolved');
    expect(wrong.length / 600).toBeLessThan(0.05);
  });
});

test.each([
  [['holds', 'holds'], 'holds'],
  [['holds', 'unresolved'], 'unresolved'],
  [['holds', 'tied'], 'unresolved'],
  [['holds', 'fails', 'unresolved'], 'mixed'],
  [['fails', 'unresolved'], 'reversed'],
  [[], 'not-testable'],
])('cases that are %j give %s', (outcomes, verdict) => {
  expect(verdictOf(outcomes.map((outcome) => ({ label: '', outcome }))).verdict).toBe(verdict);
});

test('a case with a gap in its data is left out, and the reason is given', () => {
  const partial = derive('sum', [ONE, point('absent', undefined)], ([a, b]) => a + b);
  expect(verdictOf([{ label: '', conditions: below(partial, ONE) }])).toMatchObject({
    verdict: 'not-testable',
    evidence: 'The ciphers or sizes that it needs were not all timed.',
  });
});

test('the tally agrees in number', () => {
  const verdicts = ['mixed', 'holds', 'mixed'].map((verdict) => ({ verdict }));
  expect(tally(verdicts)).toBe('Of 3 claims, 1 holds and 2 are mixed');
  expect(tally([verdicts[0]])).toBe('The one claim is mixed');
  expect(tally([verdicts[0], verdicts[2]])).toBe('Both claims are mixed');
});
