import type { Claim } from '../claims/claim.ts';
import { above, within, type Condition } from '../claims/quantity.ts';
import type { Subject, Variant } from '../subject.ts';
import { BUFFER, CCM, CHACHA, GCM, OCB, throughput } from './design.ts';

type Test = (subject: Subject) => Condition[];

function faster(winners: Variant[], losers: Variant[]): Test {
  return (subject) =>
    winners.flatMap((winner) =>
      losers.flatMap((loser) => above(throughput(subject, winner), throughput(subject, loser))),
    );
}

function only(test: Test, label = BUFFER.label): Claim<Subject>['cases'] {
  return (subject) => [{ label, conditions: test(subject) }];
}

/** Claims 1 to 4. */
const RELATIVE_RESULTS: Test[] = [
  faster([GCM], [CCM]),
  faster([GCM], [CHACHA]),
  faster([CHACHA], [CCM]),
  (subject) => within(throughput(subject, OCB), throughput(subject, GCM), 0.1),
];

export const CLAIMS: Claim<Subject>[] = [
  ...RELATIVE_RESULTS.map((test, at) => ({ id: at + 1, cases: only(test) })),
  {
    id: 5,
    cases: only(faster([GCM, CHACHA], [CCM, OCB])),
    asides: only(faster([GCM, CHACHA], [CCM]), 'Without OCB'),
  },
  {
    id: 6,
    cases(subject) {
      if (subject.identity === 'published') return [];
      const conditions = RELATIVE_RESULTS.flatMap((test) => test(subject));
      return [{ label: 'Claims 1 to 4', conditions }];
    },
  },
];
