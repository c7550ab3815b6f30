/** Verdicts and their evidence, for readers. */
import { groupBy } from '#core/collections.ts';
import { tableOf, type ColumnReader, type DataTable } from '#core/document/model.ts';
import type { CaseResult } from './case.ts';
import { countsText, type ClaimResult, type SubjectJudgement } from './claim.ts';
import type { Verbs, Verdict } from './claim.ts';

export const VERDICT_MEANINGS: Record<Verdict, string> = {
  holds: 'It is confirmed in every case.',
  reversed: 'It is contradicted in at least one case, and confirmed in none.',
  mixed: 'It is confirmed in some cases and contradicted in others.',
  unresolved: 'It is not contradicted, but in at least one case the data cannot tell.',
  'not-testable': 'It needs a network, another system or data that are absent.',
};

const VERBS: Verbs<Verdict> = {
  holds: ['holds', 'hold'],
  reversed: ['is reversed', 'are reversed'],
  mixed: ['is mixed', 'are mixed'],
  unresolved: ['is unresolved', 'are unresolved'],
  'not-testable': ['cannot be tested', 'cannot be tested'],
};

export function tally(judgements: { verdict: Verdict }[]): string {
  const verdicts = judgements.map(({ verdict }) => verdict);
  return countsText(verdicts, 'claim', VERBS);
}

/** Each implementation's own tally, over the claims that it can speak to. None for a lone one. */
export function tallyBySubject(claims: ClaimResult[]): string[] {
  const judged = claims.flatMap(({ subjects }) => subjects);
  const groups = [...groupBy(judged, ({ subject }) => subject)];
  if (groups.length < 2) return [];
  return groups.map(([subject, own]) => `${subject}: ${tally(own).toLowerCase()}.`);
}

/** A row for each claim and a column for each source of numbers. */
export function verdictsTable(title: string, claims: ClaimResult[]): DataTable {
  const measured = new Set(claims.flatMap(({ subjects }) => subjects.map((own) => own.subject)));
  return tableOf(title, claims, [
    [{ label: 'No.', unit: 'count' }, ({ id }) => id],
    [{ label: 'Claim' }, ({ text }) => text],
    [{ label: 'Published' }, ({ published }) => published.verdict],
    [{ label: 'Measured' }, ({ verdict }) => (measured.size > 0 ? verdict : null)],
    ...(measured.size > 1 ? [...measured] : []).map((label): ColumnReader<ClaimResult> => [
      { label },
      ({ subjects }) => subjects.find(({ subject }) => subject === label)?.verdict ?? null,
    ]),
  ]);
}

type Row = CaseResult & { subject: string; counted: boolean };

export function evidenceTable(claim: ClaimResult): DataTable {
  const rowsOf = ({ subject, cases, asides }: SubjectJudgement): Row[] => [
    ...cases.map((item) => ({ subject, ...item, counted: true })),
    ...asides.map((item) => ({ subject, ...item, counted: false })),
  ];
  return tableOf(
    `Evidence for claim ${claim.id}`,
    [...claim.subjects, ...claim.published.subjects].flatMap(rowsOf),
    [
      [{ label: 'Source' }, ({ subject }) => subject],
      [{ label: 'Case' }, ({ label }) => label],
      [{ label: 'Outcome' }, (row) => (row.counted ? row.outcome : `${row.outcome} (not counted)`)],
      [
        {
          label: 'Deciding ratio',
          help: 'Of the comparisons in a case, the one that fails worst or comes nearest to failing.',
        },
        ({ compared }) => compared,
      ],
      [
        {
          label: 'Value',
          unit: 'ratio',
          help: 'The ratio, with its 95% interval. An outcome can be unresolved even where this interval clears the bound, since outcomes allow for the number of comparisons.',
        },
        ({ ratio }) => ratio,
      ],
      [{ label: 'Needs' }, ({ needs }) => needs],
      [{ label: 'Note' }, ({ note }) => note],
    ],
  );
}
