/** Reads `content/studies/ID.md`. Its words also go to the terminal and to reports, so all are plain text. */
import * as v from 'valibot';
import type { StudyWords } from '#features/studies/study.ts';
import { ContentError, linesOf, MarkdownFile, plainTextOf } from './markdown-file.ts';

export function readStudy(source: string): StudyWords {
  const file = new MarkdownFile(source, v.strictObject({ byline: v.string() }));
  const paragraph = (title: string): string =>
    plainTextOf(file.take(title).exactly('one paragraph')[0]);
  const points = (title: string): string[] =>
    linesOf(file.take(title).exactly('a list')[0]).map(plainTextOf);
  const { title, line, blocks } = file.opening;
  if (blocks.length === 0) throw new ContentError(line, 'The study’s question must follow.');
  const words = {
    title,
    byline: file.settings.byline,
    question: blocks.map(plainTextOf),
    citation: paragraph('Citation'),
    forms: { quick: paragraph('The quick form'), full: paragraph('The full form') },
    method: {
      couldShow: points('What it could show'),
      couldNotShow: points('What it could not show'),
    },
  };
  const [other] = file.rest;
  if (other) throw new ContentError(other.line, `A study has no section “${other.title}”.`);
  return words;
}
