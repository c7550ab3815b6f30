import { expect, test } from 'vitest';
import { LESSONS } from '../../../../lessons/course.ts';
import { nextLink, placeIn } from './places.ts';

function after(id, query) {
  const lesson = LESSONS.find((own) => own.id === id);
  return nextLink(placeIn(lesson, new URLSearchParams(query))).href;
}

test('a lesson leads to the next, and the last to the list', () => {
  expect(after('tampering', 'step=nonsense')).toBe('#/learn/tampering?step=flip');
  expect(after('tampering', 'step=measure')).toBe('#/learn/padding-oracle?step=predict');
  expect(after('benchmarks', 'step=measure')).toBe('#/learn');
});

test('the 50-minute class skips the lessons that are not in it, and ends by pooling', () => {
  const last = 'step=measure&projector=on&plan=on';
  expect(after('tampering', last)).toBe('#/learn/nonce-reuse?step=predict&projector=on&plan=on');
  expect(after('speed', last)).toBe('#/class');
  expect(after('aes', last)).toMatch(/^#\/learn\/modes\?/);
});
