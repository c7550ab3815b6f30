/** Decides a claim's cases for one subject: by comparing points, or from the replicates. */
import { judgeLogRatios, logOfProduct } from '#core/inference/comparison.ts';
import { weakestOf } from '#core/inference/formula.ts';
import type { Contrast } from '#core/stats/contrast.ts';
import type { Estimate } from '#core/stats/descriptive.ts';
import { formatValue } from '#core/format/text.ts';
import { type Condition, estimateOf, isPresent, timedOf, valueOf } from './quantity.ts';

/** Only points can be `tied`. */
export type Outcome = 'holds' | 'fails' | 'tied' | 'unresolved';

/** All of these conditions, or all of any one list: for a claim about the best of several. */
export type Needs = Condition[] | { anyOf: Condition[][] };

/** A test that leaves a case unresolved: the log of how far the ratio lies on the claim's side of its bound. */
export type Doubt = Contrast;

/** One place where a claim applies, such as one size in one direction. */
export type Case = { label: string; note?: string } & (
  | { conditions: Needs }
  /** For what is not a ratio. The note is then the evidence. */
  | { outcome: Outcome; doubts?: Doubt[] }
);

export interface CaseResult {
  label: string;
  outcome: Outcome;
  /** The condition that decides it: the one that fails worst, or comes nearest to failing. */
  compared: string | null;
  ratio: Estimate | null;
  needs: string | null;
  note: string | null;
  doubts: Doubt[];
}

/** Closer than this, two points differ by rounding alone. */
const TIE = 1e-9;

/** How far `ratio` lies on the claim's side of the bound, in logs. */
function margin({ relation, bound }: Condition, ratio: number): number {
  return (relation === '>' || relation === '≥' ? 1 : -1) * Math.log(ratio / bound);
}

function pointMargin(condition: Condition): number {
  return margin(condition, valueOf(condition.ratio));
}

function comparePoint(condition: Condition): Outcome {
  const lead = pointMargin(condition);
  if (Math.abs(lead) > TIE) return lead > 0 ? 'holds' : 'fails';
  return condition.relation === '≤' || condition.relation === '≥' ? 'holds' : 'tied';
}

/** Above zero where the condition is met, so that the verdict `faster` means that it holds. */
function replicatedMargin(condition: Condition): Contrast {
  return logOfProduct(timedOf(condition.ratio, (ratio) => margin(condition, ratio)));
}

/** The measured conditions are tested together, with an allowance for their number. */
function outcomesOf(conditions: Condition[]): Map<Condition, Outcome> {
  const replicated = conditions.filter(({ ratio }) => !ratio.isPoint);
  const outcomes = new Map(conditions.map((condition) => [condition, comparePoint(condition)]));
  judgeLogRatios(replicated.map(replicatedMargin)).forEach(({ verdict }, at) => {
    const otherwise = verdict === 'slower' ? 'fails' : 'unresolved';
    outcomes.set(replicated[at]!, verdict === 'faster' ? 'holds' : otherwise);
  });
  return outcomes;
}

/** The lists of conditions that could each make the case hold. One with a gap, or with only borrowed data, is dropped. */
function waysToHold(item: Case): Condition[][] {
  if ('outcome' in item) return [];
  const ways = 'anyOf' in item.conditions ? item.conditions.anyOf : [item.conditions];
  return ways.filter(
    (way) => way.every(({ ratio }) => isPresent(ratio)) && way.some(({ ratio }) => !ratio.borrowed),
  );
}

/** With no allowance for the claim's other cases. */
function holdsAlone(ways: Condition[][]): boolean {
  const weakest = ways.map((way) => weakestOf(way.map(replicatedMargin)));
  return judgeLogRatios(weakest).some(({ verdict }) => verdict === 'faster');
}

function needsText(decisive: Condition, conditions: Condition[]): string {
  const bounds = conditions.filter(({ ratio }) => ratio === decisive.ratio);
  const [first, second] = bounds.map(({ bound }) => formatValue(bound, 'precise'));
  return second ? `${first} to ${second}` : `${decisive.relation} ${first}`;
}

const WORST_FIRST: Outcome[] = ['fails', 'unresolved', 'tied', 'holds'];

/** Leaves out a case with a gap in its data, and one that only repeats another subject's. */
export function decideCases(cases: Case[]): CaseResult[] {
  const testable = cases.map(waysToHold).filter((ways) => ways.length > 0);
  const outcomes = outcomesOf(testable.flat(2));
  // "All hold" needs no allowance for the number of cases: it is wrong only if a false case passes its own test.
  const allHold = testable.every(holdsAlone);
  const severity = (condition: Condition): number => WORST_FIRST.indexOf(outcomes.get(condition)!);
  const worstFirst = (a: Condition, b: Condition): number =>
    severity(a) - severity(b) || pointMargin(a) - pointMargin(b);

  return cases.flatMap((item): CaseResult[] => {
    const { label, note = null } = item;
    if ('outcome' in item) {
      const { outcome, doubts = [] } = item;
      return [{ label, outcome, compared: null, ratio: null, needs: null, note, doubts }];
    }
    const ways = waysToHold(item);
    const worstOfEach = ways.map((way) => way.toSorted(worstFirst)[0]!);
    const decisive = worstOfEach.sort(worstFirst).at(-1);
    if (!decisive) return [];
    const outcome = allHold ? 'holds' : outcomes.get(decisive)!;
    const [ratio, needs] = [estimateOf(decisive.ratio), needsText(decisive, ways.flat())];
    const doubts = (outcome === 'unresolved' ? ways : [])
      .filter((way) => way.every((condition) => outcomes.get(condition) !== 'fails'))
      .flat()
      .filter((condition) => outcomes.get(condition) === 'unresolved')
      .map(replicatedMargin);
    return [{ label, outcome, compared: decisive.ratio.name, ratio, needs, note, doubts }];
  });
}
