/** Where a visitor is in the course, which the address holds, and what comes before and after. */
import { LESSONS, numberOf } from '../../../../lessons/course.ts';
import { stepsOf, type Lesson } from '../../../../lessons/lesson.ts';
import { TIMETABLE } from '../../../../lessons/timetable.ts';
import { hrefFor } from '../../../route.ts';

export interface Place {
  lesson: Lesson;
  /** The index of the step. */
  at: number;
  projector: boolean;
  /** Whether the lessons follow each other as in the 50-minute class. */
  timetabled: boolean;
}

interface Link {
  href: string;
  title: string;
}

export function placeIn(lesson: Lesson, query: URLSearchParams): Place {
  const at = stepsOf(lesson).findIndex(({ id }) => id === query.get('step'));
  return {
    lesson,
    at: Math.max(0, at),
    projector: query.get('projector') === 'on',
    timetabled: query.get('plan') === 'on',
  };
}

export function hrefTo({ lesson, at, projector, timetabled }: Place): string {
  return hrefFor(`learn/${lesson.id}`, {
    step: stepsOf(lesson)[at]!.id,
    ...(projector && { projector: 'on' }),
    ...(timetabled && { plan: 'on' }),
  });
}

/** For the students who follow a projected lesson. Short, since some will type it. */
export function followHref({ lesson, timetabled }: Place): string {
  return hrefFor(`learn/${lesson.id}`, timetabled ? { plan: 'on' } : {});
}

export function previousHref(place: Place): string | undefined {
  return place.at > 0 ? hrefTo({ ...place, at: place.at - 1 }) : undefined;
}

export function nextLink(place: Place): Link {
  const step = stepsOf(place.lesson)[place.at + 1];
  if (step) return { href: hrefTo({ ...place, at: place.at + 1 }), title: step.title };

  const segmentAt = TIMETABLE.findIndex(({ lesson }) => lesson === place.lesson);
  const segment = place.timetabled && segmentAt >= 0 ? TIMETABLE[segmentAt + 1] : undefined;
  if (segment?.link) return { href: hrefFor(segment.link.page), title: segment.title };

  const lesson = segment?.lesson ?? LESSONS[LESSONS.indexOf(place.lesson) + 1];
  if (!lesson) return { href: hrefFor('learn'), title: 'All lessons' };
  const title = `Lesson ${numberOf(lesson)}: ${lesson.title}`;
  return { href: hrefTo({ ...place, lesson, at: 0 }), title };
}
