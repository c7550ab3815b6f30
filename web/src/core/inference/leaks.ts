/** Whether the two classes of each leak test took different times. */
import { groupBy } from '#core/collections.ts';
import type { LeakTestId } from '#core/operations/leak.ts';
import { OPERATIONS } from '#core/operations/operations.ts';
import { rivalsKey } from '#core/plan/plan.ts';
import type { Estimate } from '#core/stats/descriptive.ts';
import { compareCells, differs, type Comparison } from './comparison.ts';
import type { CellResult } from './results.ts';

/** `a` is the first class, so the ratio is the second's time ÷ the first's. */
export interface Leak extends Comparison<CellResult> {
  test: LeakTestId;
  isFound: boolean;
  /** The control's ratio, where it differed from its original and so left this test with no verdict. */
  spoiltBy: Estimate | null;
}

/** Whatever parted the control's two copies cannot explain an effect of this many times that size. */
const TIMES_BEYOND_CONTROL = 10;

function isFarBeyond({ speedup: { lower, upper } }: Comparison, control: Comparison): boolean {
  const leastEffect = Math.max(Math.log(lower!), -Math.log(upper!));
  return leastEffect > TIMES_BEYOND_CONTROL * Math.log1p(control.within!);
}

/**
 * The tests and the control are one family, so a Run of sound code has a finding, or loses its
 * verdicts, 1 time in 20 at most. `control` is a cell and its second copy.
 */
export function leaksAmong(cells: CellResult[], control?: [CellResult, CellResult]): Leak[] {
  const classed = cells.flatMap((result) => {
    const { leakClass } = OPERATIONS[result.cell.direction];
    return leakClass ? [{ result, ...leakClass }] : [];
  });
  const tests = groupBy(classed, ({ result }) => rivalsKey(result.cell));
  const whole = [...tests.values()]
    .filter(({ length }) => length === 2)
    .map((classes) => classes.sort((a, b) => a.index - b.index));
  const pairs = whole.map(([a, b]) => [a!.result, b!.result] as const);
  const compared = compareCells(control ? [...pairs, control] : pairs);
  const ofControl = control && compared.pop()!;
  return compared.map((pair, at) => {
    const isSpoilt = ofControl && differs(ofControl) && !isFarBeyond(pair, ofControl);
    return {
      ...pair,
      test: whole[at]![0]!.test as LeakTestId,
      isFound: differs(pair) && !isSpoilt,
      spoiltBy: isSpoilt ? ofControl.speedup : null,
    };
  });
}
