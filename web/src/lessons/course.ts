import { aes } from './aes/lesson.ts';
import { benchmarks } from './benchmarks/lesson.ts';
import { chacha20 } from './chacha20/lesson.ts';
import { gcm } from './gcm/lesson.ts';
import type { Lesson } from './lesson.ts';
import { mac } from './mac/lesson.ts';
import { modes } from './modes/lesson.ts';
import { nonceReuse } from './nonce-reuse/lesson.ts';
import { oldCiphers } from './old-ciphers/lesson.ts';
import { paddingOracle } from './padding-oracle/lesson.ts';
import { polynomials } from './polynomials/lesson.ts';
import { speed } from './speed/lesson.ts';
import { tampering } from './tampering/lesson.ts';
import { timingLeaks } from './timing-leaks/lesson.ts';

/** A lesson's id is also the name of its folder, here and among the views. */
export const LESSONS: Lesson[] = [
  aes,
  modes,
  tampering,
  mac,
  paddingOracle,
  polynomials,
  gcm,
  nonceReuse,
  chacha20,
  timingLeaks,
  oldCiphers,
  speed,
  benchmarks,
];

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
