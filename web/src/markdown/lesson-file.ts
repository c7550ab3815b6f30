/** Reads `content/lessons/ID.md`. docs/content.md describes it. */
import * as v from 'valibot';
import { EXERCISES } from '#features/labs/exercises/exercises.ts';
import { ACTIVITIES } from '#features/learn/activities.ts';
import { LETTERS, type Activity, type Lesson, type Question } from '#features/learn/lesson.ts';
import {
  ContentError,
  itemsOf,
  linesOf,
  linkOf,
  MarkdownFile,
  plainTextOf,
  proseOf,
  quotedIn,
  type Block,
  type Item,
  type Section,
} from './markdown-file.ts';

const settingsSchema = v.strictObject({
  minutes: v.pipe(v.number(), v.integer(), v.minValue(1)),
  needs: v.array(v.picklist(Object.keys(ACTIVITIES))),
  labs: v.array(v.picklist(Object.keys(EXERCISES))),
});

function choicesIn(list: Block): { items: Item[]; answer: number } {
  const items = itemsOf(list);
  if (items.length < 2 || items.length > LETTERS.length)
    throw new ContentError(list.line, `A question has from 2 to ${LETTERS.length} choices.`);
  if (items.filter(({ isChecked }) => isChecked).length !== 1)
    throw new ContentError(list.line, 'Exactly one choice must be marked [x], as the answer.');
  return { items, answer: items.findIndex(({ isChecked }) => isChecked) };
}

function predictionIn(section: Section): Lesson['prediction'] {
  const [text, list] = section.exactly('a question', 'a list of choices');
  const { answer } = choicesIn(list);
  return { text: proseOf(text), choices: linesOf(list).map(proseOf), answer };
}

function questionIn(section: Section): Question {
  const [text, list] = section.exactly('a question', 'a list of choices');
  const { items, answer } = choicesIn(list);
  const choices = items.map(({ first, rest }) => {
    if (rest.length !== 1)
      throw new ContentError(first.line, 'Each choice needs one reply under it, after “>”.');
    return { text: proseOf(first), reply: proseOf(quotedIn(rest[0]!)) };
  });
  return { text: proseOf(text), choices, answer };
}

function checksIn(section: Section): Question[] {
  const { before, sections } = section.split(3);
  if (before.blocks.length > 0 || sections.length === 0)
    throw new ContentError(section.line, 'Each question must stand under a heading with ###.');
  return sections.map(questionIn);
}

/** For the worksheet: what the student reads, and then what the answer key says. */
function taskIn(section: Section): [task: string, key: string] {
  const [task, key] = section.exactly('a task', 'its answer after “>”');
  return [proseOf(task), proseOf(quotedIn(key))];
}

function activitiesIn(sections: Section[], known: readonly string[]): Activity[] {
  const unplaced = new Set(known);
  return sections.map((section) => {
    const { id, before, after } = section.slot('activity', [...unplaced]);
    unplaced.delete(id);
    return { id, title: section.title, before: before.map(proseOf), after: after.map(proseOf) };
  });
}

export function readLesson(source: string, id: string): Lesson {
  const known = ACTIVITIES[id];
  if (!known) throw new ContentError(1, `There is no lesson “${id}”, which is this file’s name.`);
  const file = new MarkdownFile(source, settingsSchema);
  const [summary] = file.opening.exactly('a summary');
  const [exercise, answer] = taskIn(file.take('Work it out'));
  const [measurement, guidance] = taskIn(file.take('Copy down'));
  const [story, storySource] = file.take('Where this really happened').exactly('a story', 'a link');
  const [reading] = file.take('Further reading').exactly('a list of links');
  const [lecturer, students, point] = file
    .take('In class')
    .exactly('what the lecturer does', 'what the students do', 'the point');
  return {
    id,
    title: file.opening.title,
    summary: plainTextOf(summary),
    ...file.settings,
    prediction: predictionIn(file.take('Predict')),
    explanation: file.take('Why').blocks.map(proseOf),
    costLead: file.take('Measure the cost').blocks.map(proseOf),
    checks: checksIn(file.take('Check')),
    exercise: { text: exercise, answer },
    measurement: { text: measurement, guidance },
    happened: { text: proseOf(story), source: linkOf(storySource) },
    reading: linesOf(reading).map(linkOf),
    teaching: {
      lecturer: plainTextOf(lecturer),
      students: plainTextOf(students),
      point: plainTextOf(point),
    },
    // Every section that is left holds an activity.
    activities: activitiesIn(file.rest, known),
  };
}
