/** How far a student has come in each lesson. */
import { findLesson } from './course.ts';
import { stepsOf, type Lesson } from './lesson.ts';
import { hrefFor } from '#ui/route.ts';
import { course, remember } from './work.svelte.ts';

export function recordVisit({ id }: Lesson, step: string): void {
  remember({ lesson: id, [`${id}.step`]: step, [`${id}.seen.${step}`]: true });
}

export function lastLesson(): Lesson | undefined {
  return findLesson(String(course.value.lesson));
}

/** The question is `predict`, or the number of a check. */
export function answerTo({ id }: Lesson, question: 'predict' | number): number | undefined {
  const answer = course.value[`${id}.answer.${question}`];
  return typeof answer === 'number' ? answer : undefined;
}

export function recordAnswer({ id }: Lesson, question: 'predict' | number, answer: number): void {
  remember({ [`${id}.answer.${question}`]: answer });
}

export function resumeHref(lesson: Lesson): string {
  const step = stepsOf(lesson).find(({ id }) => id === course.value[`${lesson.id}.step`]);
  return hrefFor(`learn/${lesson.id}`, step ? { step: step.id } : {});
}

export function progressOf(lesson: Lesson): { text: string; isFinished: boolean } {
  const steps = stepsOf(lesson);
  const seen = steps.filter(({ id }) => course.value[`${lesson.id}.seen.${id}`]).length;
  const right = lesson.checks.filter(({ answer }, at) => answerTo(lesson, at) === answer).length;
  const isFinished = seen === steps.length && right === lesson.checks.length;
  if (seen === 0) return { text: 'Not started', isFinished };
  if (isFinished) return { text: 'Finished', isFinished };
  const checks =
    seen === steps.length || right > 0
      ? `, ${right} of ${lesson.checks.length} questions right`
      : '';
  return { text: `${seen} of ${steps.length} steps${checks}`, isFinished };
}
