/** A report of any data. Where they are a study's, it leads with that study's claims and verdicts. */
import { distinct } from '#core/collections.ts';
import { reportContents, type ReportContents } from '#core/export/html/contents.ts';
import type { ReportSection } from '#core/export/html/run-results.ts';
import type { Choices } from '#core/import/analysis-file.ts';
import type { OnProgress } from '#core/import/dataset.ts';
import { runsIn, type Source } from '#core/import/source.ts';
import { attempt } from '#core/input-error.ts';
import {
  evidenceTable,
  tally,
  tallyBySubject,
  VERDICT_MEANINGS,
  verdictsTable,
} from './claims/evidence.ts';
import { claimPoints, withSubjectInTitle } from './document.ts';
import { STUDIES } from './studies.ts';
import { admit, readSettings, type Study, type StudyResults } from './study.ts';

function studyOf(sources: Source[], { study }: Choices): Study | undefined {
  const names = study ? [study] : runsIn(sources).map(({ plan }) => plan.name);
  return STUDIES.find(({ id }) => names.length > 0 && names.every((name) => name === id));
}

function studySections(study: Study, { claims, sections }: StudyResults): ReportSection[] {
  const meanings = Object.entries(VERDICT_MEANINGS).map(
    ([verdict, meaning]) => `${verdict}: ${meaning}`,
  );
  const verdicts = { ...verdictsTable('Claims and verdicts', claims), notes: [meanings.join(' ')] };
  const evidence = claims.map(evidenceTable).filter(({ rows }) => rows.length > 0);
  return [
    {
      title: 'The study’s claims',
      paragraphs: [...study.question, study.citation],
      figures: [],
      tables: [verdicts],
    },
    {
      title: 'Why each verdict was given',
      paragraphs: claims.map((claim) => [`Claim ${claim.id}.`, ...claimPoints(claim)].join(' ')),
      figures: [],
      tables: [],
    },
    {
      title: 'Every case of every claim',
      paragraphs: [],
      figures: [],
      tables: evidence,
      folded: true,
    },
    ...sections.map((section) => ({ ...withSubjectInTitle(section), folded: true })),
  ];
}

export function reportOn(
  sources: Source[],
  given: Choices,
  onProgress?: OnProgress,
): ReportContents {
  const study = studyOf(sources, given);
  const choices = { ...given, study: study?.id };
  const contents = reportContents(sources, choices, onProgress);
  if (!study) return contents;
  const judge = (usable: Source[]): StudyResults =>
    study.evaluate({
      ...admit(study, usable),
      settings: readSettings(study, choices.studySettings ?? {}),
    });
  const runs = sources.filter(({ kind }) => kind === 'runs');
  const all = study.opensslCommand ? sources : runs;
  const { value: onAll, problem } = attempt(() => judge(all));
  // Output of OpenSSL that does not fit the study is no reason to leave the Runs unjudged.
  const hasBoth = runs.length > 0 && runs.length < all.length;
  const results = onAll ?? (hasBoth ? attempt(() => judge(runs)).value : undefined);
  if (!results) {
    return {
      ...contents,
      cautions: [`The study’s claims could not be judged. ${problem}`, ...contents.cautions],
    };
  }
  const leftOut = onAll ? [] : [`The claims were judged on the Runs alone. ${problem}`];
  const [first, ...rest] = contents.sections as [ReportSection, ...ReportSection[]];
  return {
    ...contents,
    title: choices.title || study.title,
    findings: [`${tally(results.claims)}.`, ...tallyBySubject(results.claims)],
    cautions: distinct([...leftOut, ...results.cautions, ...contents.cautions]),
    sections: [
      ...studySections(study, results),
      { ...first, paragraphs: [...contents.findings, ...first.paragraphs] },
      ...rest,
    ],
  };
}
