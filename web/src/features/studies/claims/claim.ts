/** A claim is written once and judged on the published numbers and on each implementation alike. */
import { distinct } from '#core/collections.ts';
import { formatEstimate, countOf, listOf } from '#core/format/text.ts';
import { decideCases, type Case, type CaseResult, type Outcome } from './case.ts';

export const VERDICTS = ['holds', 'reversed', 'mixed', 'unresolved', 'not-testable'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface ClaimWords {
  text: string;
  /** What a reader should know before trusting the verdict. */
  remark: string | null;
  /** Why no case may apply, where that is not a gap in the data. */
  whyUntestable?: string;
}

export interface Claim<Subject> {
  /** Its number in the study, by which it has its words. */
  id: number;
  cases(subject: Subject): Case[];
  /** Cases that shed light on it and do not count towards the verdict. */
  asides?(subject: Subject): Case[];
}

interface Judgement {
  verdict: Verdict;
  /** In a sentence. For `not-testable`, the reason. */
  evidence: string;
}

export interface SubjectJudgement extends Judgement {
  subject: string;
  cases: CaseResult[];
  asides: CaseResult[];
}

interface PooledJudgement extends Judgement {
  subjects: SubjectJudgement[];
}

/** Its own verdict is over everything that was measured. */
export interface ClaimResult extends PooledJudgement {
  id: number;
  text: string;
  remark: string | null;
  published: PooledJudgement;
}

const NO_DATA = 'The ciphers or sizes that it needs were not all timed.';

function verdictOf(cases: CaseResult[]): Verdict {
  const some = (outcome: Outcome): boolean => cases.some((item) => item.outcome === outcome);
  if (some('fails')) return some('holds') ? 'mixed' : 'reversed';
  return some('unresolved') || some('tied') ? 'unresolved' : 'holds';
}

export type Verbs<Kind extends string> = Record<Kind, [one: string, several: string]>;

/** "Of 8 claims, 5 hold and 3 are mixed", or "All 8 claims hold". */
export function countsText<Kind extends string>(
  items: Kind[],
  noun: string,
  verbs: Verbs<Kind>,
): string {
  const total = countOf(items.length, noun);
  if (items.length === 1) return `The one ${noun} ${verbs[items[0]!][0]}`;
  if (new Set(items).size === 1) {
    return `${items.length === 2 ? `Both ${noun}s` : `All ${total}`} ${verbs[items[0]!][1]}`;
  }
  const counts = (Object.keys(verbs) as Kind[]).flatMap((kind) => {
    const count = items.filter((item) => item === kind).length;
    return count > 0 ? [`${count} ${verbs[kind][count === 1 ? 0 : 1]}`] : [];
  });
  return `Of ${total}, ${listOf(counts)}`;
}

const VERBS: Verbs<Outcome> = {
  holds: ['holds', 'hold'],
  fails: ['fails', 'fail'],
  tied: ['is tied', 'are tied'],
  unresolved: ['is unresolved', 'are unresolved'],
};

const RELATIONS: Record<string, string> = {
  '<': 'less than',
  '≤': 'at most',
  '>': 'more than',
  '≥': 'at least',
};

function evidenceOf(cases: CaseResult[]): string {
  if (cases.length === 1) {
    const { compared, ratio, needs, note } = cases[0]!;
    const bound = needs?.replace(/^\D/, (sign) => RELATIONS[sign]!);
    const comparison =
      ratio && `${compared} is ${formatEstimate(ratio, 'ratio')}, and the claim needs ${bound}.`;
    return [comparison, note].filter(Boolean).join(' ');
  }
  const outcomes = cases.map(({ outcome }) => outcome);
  return `${countsText(outcomes, 'case', VERBS)}.`;
}

function judge(cases: CaseResult[], whyUntestable = NO_DATA): Judgement {
  if (cases.length === 0) return { verdict: 'not-testable', evidence: whyUntestable };
  return { verdict: verdictOf(cases), evidence: evidenceOf(cases) };
}

function judgeOn<Subject extends { label: string }>(
  claim: Claim<Subject> & ClaimWords,
  subjects: Subject[],
): PooledJudgement {
  const judged = subjects
    .map((subject) => {
      const cases = decideCases(claim.cases(subject));
      const asides = decideCases(claim.asides?.(subject) ?? []);
      return { subject: subject.label, ...judge(cases), cases, asides };
    })
    .filter(({ cases }) => cases.length > 0);
  const pooled = judged.flatMap(({ cases }) => cases);
  return { ...judge(pooled, claim.whyUntestable), subjects: judged };
}

/** The cautions are those of the measured subjects, each once. */
export function judgeClaims<Subject extends { label: string; cautions?: string[] }>(
  words: { claims: ClaimWords[] },
  tests: Claim<Subject>[],
  published: Subject[],
  measured: Subject[],
): { claims: ClaimResult[]; cautions: string[] } {
  const claims = tests.map((test) => ({ ...test, ...words.claims[test.id - 1]! }));
  return {
    claims: claims.map((claim) => ({
      id: claim.id,
      text: claim.text,
      remark: claim.remark,
      ...judgeOn(claim, measured),
      published: judgeOn(claim, published),
    })),
    cautions: distinct(measured.flatMap(({ cautions = [] }) => cautions)),
  };
}
