import type { Visibility } from '#core/measure/device.ts';

let timesHidden = 0;
const waiting: (() => void)[] = [];

document.addEventListener('visibilitychange', () => {
  if (document.hidden) timesHidden++;
  else for (const resume of waiting.splice(0)) resume();
});

export const pageVisibility: Visibility = {
  isHidden: () => document.hidden,
  timesHidden: () => timesHidden,
  whenVisible: () => new Promise((resume) => waiting.push(resume)),
};
