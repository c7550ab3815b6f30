/** A study's results as JSON. */
import { contentsOf } from '#core/document/blocks.ts';
import { roundCount, type Run } from '#core/run/run.ts';
import type { Study, StudyResults } from '#features/studies/study.ts';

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
    sections: sections.map((section) => {
      const { paragraphs, tables } = contentsOf(section);
      return { title: section.title, subject: section.subject ?? null, paragraphs, tables };
    }),
  };
}
