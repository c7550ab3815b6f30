/** What is said of a study's claims. */
import { sectionBlocks, tableBlocks, textBlocks, type Document } from '#core/document/blocks.ts';
import { runHeading, warningsOf } from '#core/report/runs-document.ts';
import { sharpeningText } from '#core/report/sharpening.ts';
import { failureLines } from '#core/run/failures.ts';
import type { Run } from '#core/run/run.ts';
import type { ClaimResult } from './claims/claim.ts';
import { evidenceTable, tally, tallyBySubject } from './claims/evidence.ts';
import type { Study, StudyResults, StudySection } from './study.ts';

/** Outside the page, which shows one subject at a time, a section's title must name its subject. */
export function withSubjectInTitle({ subject, title, ...section }: StudySection): StudySection {
  return { ...section, title: subject ? `${title}: ${subject}` : title };
}

/** Why the claim got its verdicts. */
export function claimPoints({
  verdict,
  evidence,
  subjects,
  published,
  remark,
}: ClaimResult): string[] {
  return [
    `Published: ${published.verdict}. ${published.evidence}`,
    `Measured: ${verdict}. ${evidence}`,
    ...subjects.map(
      (own) => `${own.subject}: ${own.verdict}.${subjects.length > 1 ? ` ${own.evidence}` : ''}`,
    ),
    ...(remark ? [remark] : []),
  ];
}

export function studyDocument(
  study: Study,
  runs: Run[],
  { claims, sections, cautions }: StudyResults,
  withEvidence: boolean,
): Document {
  const aboutRun = (run: Run): Document => [
    ...textBlocks('paragraph', runHeading(run), ...failureLines(run), sharpeningText(run)),
    ...warningsOf(run),
  ];
  const aboutClaim = (claim: ClaimResult): Document => [
    { kind: 'list', lead: `${claim.id}. ${claim.text}`, items: claimPoints(claim) },
    ...tableBlocks([evidenceTable(claim)].filter(({ rows }) => withEvidence && rows.length > 0)),
  ];
  return [
    ...textBlocks('heading', study.title),
    ...textBlocks('paragraph', study.citation),
    ...runs.flatMap(aboutRun),
    ...textBlocks('finding', `${tally(claims)}.`),
    ...textBlocks('paragraph', ...tallyBySubject(claims), ...cautions),
    ...claims.flatMap(aboutClaim),
    ...(withEvidence ? sections.map(withSubjectInTitle).flatMap(sectionBlocks) : []),
  ];
}
