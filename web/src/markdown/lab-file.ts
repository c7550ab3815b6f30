/** Reads `content/labs/ID/lab.md`. docs/content.md describes it. */
import * as v from 'valibot';
import { EXERCISES } from '#features/labs/exercises/exercises.ts';
import { LAB_KINDS, type LabWords, type StageWords } from '#features/labs/lab.ts';
import { ACTIVITIES } from '#features/learn/activities.ts';
import { ContentError, linesOf, MarkdownFile, plainTextOf, proseOf } from './markdown-file.ts';
import { Section } from './markdown-file.ts';

const settingsSchema = v.strictObject({
  kind: v.picklist(LAB_KINDS),
  minutes: v.pipe(v.number(), v.integer(), v.minValue(1)),
  lesson: v.picklist(Object.keys(ACTIVITIES)),
});

function stageIn(section: Section, id: string): StageWords {
  const { before, after } = section.slot('stage', [id]);
  const around = new Section(section.title, section.line, [...before, ...after]);
  const [task, hints] = around.exactly('a task', 'a list of hints');
  return { title: section.title, task: proseOf(task), hints: linesOf(hints).map(proseOf) };
}

export function readLab(source: string, id: string): LabWords {
  const stages = EXERCISES[id]?.stages;
  if (!stages) throw new ContentError(1, `There is no lab “${id}”, which is this folder’s name.`);
  const file = new MarkdownFile(source, settingsSchema);
  const [summary] = file.opening.exactly('a summary');
  const brief = file.take('Brief').blocks.map(proseOf);
  // Students' progress is a count of stages, so the stages keep their order.
  if (file.rest.length !== stages.length) {
    const message = `There must be one section for each stage: ${stages.map((stage) => stage.id).join(', ')}.`;
    throw new ContentError((file.rest[stages.length] ?? file.opening).line, message);
  }
  return {
    title: file.opening.title,
    summary: plainTextOf(summary),
    ...file.settings,
    brief,
    stages: file.rest.map((section, at) => stageIn(section, stages[at]!.id)),
  };
}
