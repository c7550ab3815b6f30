import { ACTIVITIES } from './activities.ts';
import type { Lesson } from './lesson.ts';

const FILES = import.meta.glob<Lesson>('../../../../content/lessons/*.md', {
  query: '?lesson',
  import: 'default',
  eager: true,
});

export const LESSONS: Lesson[] = Object.keys(ACTIVITIES).map(
  (id) => FILES[`../../../../content/lessons/${id}.md`]!,
);

export function numberOf(lesson: Lesson): number {
  return LESSONS.indexOf(lesson) + 1;
}

export function findLesson(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}

/** Every lesson that must come first, with what those need in turn, in the course's order. */
export function needsOf({ needs }: Lesson): Lesson[] {
  const all = needs.map((id) => findLesson(id)!).flatMap((need) => [need, ...needsOf(need)]);
  return LESSONS.filter((lesson) => all.includes(lesson));
}
