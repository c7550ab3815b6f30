/** Whether the two classes of each leak test took different times. */
import { groupBy } from '#core/collections.ts';
import type { LeakTestId } from '#core/operations/leak.ts';
import { OPERATIONS } from '#core/operations/operations.ts';
import { contenderKey } from '#core/plan/plan.ts';
import { compareCells, type Comparison } from './comparison.ts';
import type { CellResult } from './results.ts';

/** `a` is the first class, so the ratio is the second's time ÷ the first's. */
export interface Leak extends Comparison<CellResult> {
  test: LeakTestId;
  isFound: boolean;
}

/** All the tests are one family, so a Run of sound code has a finding 1 time in 20 at most. */
export function leaksAmong(cells: CellResult[]): Leak[] {
  const classed = cells.flatMap((result) => {
    const { leakClass } = OPERATIONS[result.cell.direction];
    return leakClass ? [{ result, ...leakClass }] : [];
  });
  const tests = groupBy(classed, ({ result, test }) => `${contenderKey(result.cell)}/${test}`);
  const whole = [...tests.values()]
    .filter(({ length }) => length === 2)
    .map((classes) => classes.sort((a, b) => a.index - b.index));
  return compareCells(whole.map(([a, b]) => [a!.result, b!.result])).map((pair, at) => ({
    ...pair,
    test: whole[at]![0]!.test as LeakTestId,
    isFound: pair.verdict === 'faster' || pair.verdict === 'slower',
  }));
}
