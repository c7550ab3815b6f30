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

const RELATIVE_RESULTS: [text: string, test: Test][] = [
  ['GCM has a higher throughput than CCM.', faster([GCM], [CCM])],
  ['GCM has a higher throughput than ChaCha20-Poly1305.', faster([GCM], [CHACHA])],
  ['ChaCha20-Poly1305 has a higher throughput than CCM.', faster([CHACHA], [CCM])],
  [
    'OCB’s throughput is comparable to GCM’s (within 10%).',
    (subject) => within(throughput(subject, OCB), throughput(subject, GCM), 0.1),
  ],
];

export const CLAIMS: Claim<Subject>[] = [
  ...RELATIVE_RESULTS.map(([text, test], at) => ({ id: at + 1, text, cases: only(test) })),
  {
    id: 5,
    text: 'The two ciphers that TLS 1.3 favours, GCM and ChaCha20-Poly1305, are the two fastest.',
    remark:
      'The post’s own table puts OCB first, so even there the claim holds only if OCB is left out.',
    cases: only(faster([GCM, CHACHA], [CCM, OCB])),
    asides: only(faster([GCM, CHACHA], [CCM]), 'Without OCB'),
  },
  {
    id: 6,
    text: 'Another machine gives other rates but about the same relative results (claims 1 to 4 all hold).',
    whyUntestable: 'It needs all four ciphers timed on a system other than the post’s.',
    cases(subject) {
      if (subject.identity === 'published') return [];
      const conditions = RELATIVE_RESULTS.flatMap(([, test]) => test(subject));
      return [{ label: 'Claims 1 to 4', conditions }];
    },
  },
];
