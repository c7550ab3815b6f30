/** Joins each lab's words and starter code, from `content/labs`, to the code that tests it. */
import { EXERCISES } from './exercises/exercises.ts';
import type { Lab, LabWords } from './lab.ts';

const WORDS = import.meta.glob<LabWords>('../../../../content/labs/*/lab.md', {
  query: '?lab',
  import: 'default',
  eager: true,
});
const STARTERS = import.meta.glob<string>('../../../../content/labs/*/starter.js', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const LABS: Lab[] = Object.entries(EXERCISES).map(([id, { helpers, stages }]) => {
  const folder = `../../../../content/labs/${id}`;
  const words = WORDS[`${folder}/lab.md`]!;
  return {
    id,
    ...words,
    helpers,
    starter: STARTERS[`${folder}/starter.js`]!,
    stages: stages.map((stage, at) => ({ ...stage, ...words.stages[at]! })),
  };
});

export function findLab(id: string): Lab | undefined {
  return LABS.find((lab) => lab.id === id);
}
