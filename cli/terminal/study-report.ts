import { sharpeningText } from '../../web/src/core/report/sharpening.ts';
import { failureLines } from '../../web/src/core/run/failures.ts';
import { roundCount, type Run } from '../../web/src/core/run/run.ts';
import type { ClaimResult } from '../../web/src/studies/claims/claim.ts';
import { evidenceTable, tally, tallyBySubject } from '../../web/src/studies/claims/evidence.ts';
import type { Study, StudyResults } from '../../web/src/studies/study.ts';
import { print, printData } from './output.ts';
import { runHeading } from './run-report.ts';
import { printSection, printTable } from './table.ts';

/** They steer sharpening, and mean nothing without the Run. */
function withoutDoubts(field: string, value: unknown): unknown {
  return field === 'doubts' ? undefined : value;
}

export function studyToJson(
  study: Study,
  runs: Run[],
  { claims, sections, cautions }: StudyResults,
): object {
  return {
    study: study.id,
    citation: study.citation,
    runs: runs.map((run) => {
      const { id, status, warnings, environment } = run;
      const { browser, os } = environment;
      const { sharpenings = [] } = run;
      return { id, browser, os, status, rounds: roundCount(run), warnings, sharpenings };
    }),
    claims: JSON.parse(JSON.stringify(claims, withoutDoubts)),
    cautions,
    sections: sections.map(({ title, subject = null, paragraphs, tables }) => ({
      title,
      subject,
      paragraphs,
      tables,
    })),
  };
}

function printClaim(claim: ClaimResult, withEvidence: boolean): void {
  const { id, text, verdict, evidence, subjects, published, remark } = claim;
  print(`${id}. ${text}`);
  print(`   Published: ${published.verdict}. ${published.evidence}`);
  print(`   Measured: ${verdict}. ${evidence}`);
  for (const own of subjects) {
    print(`     ${own.subject}: ${own.verdict}.${subjects.length > 1 ? ` ${own.evidence}` : ''}`);
  }
  print(remark ? `   ${remark}\n` : '');
  const table = evidenceTable(claim);
  if (withEvidence && table.rows.length > 0) printTable(table);
}

export function printStudy(
  study: Study,
  runs: Run[],
  { claims, sections, cautions }: StudyResults,
  withEvidence: boolean,
): void {
  print(`${study.title}\n${study.citation}\n`);
  for (const run of runs) {
    print([runHeading(run), ...failureLines(run), sharpeningText(run) ?? []].flat().join('\n'));
    for (const { message } of run.warnings) print(`Warning: ${message}`);
  }
  print(`${[`${tally(claims)}.`, ...tallyBySubject(claims), ...cautions].join('\n')}\n`);
  for (const claim of claims) printClaim(claim, withEvidence);
  if (study.opensslCommand) {
    const notes = (study.opensslNotes ?? []).filter((note) => !cautions.includes(note)).join(' ');
    print(`To add native OpenSSL, save the output of this command and name that file. ${notes}`);
    printData(`${study.opensslCommand}\n\n`);
  }
  if (!withEvidence)
    return print(
      'Add --evidence for the measurements behind each verdict, and the study’s tables.',
    );
  for (const { subject, title, ...section } of sections) {
    printSection({ ...section, title: subject ? `${title}: ${subject}` : title });
  }
}
