import { expect, test } from 'vitest';
import { mostFalseAlarms, readCalibration } from './calibration-reading.ts';

// The 99% points of Binomial(n, 1/20), summed in exact fractions.
test.each([
  [20, 4],
  [60, 7],
  [200, 18],
])('in %i trials, chance explains up to %i false alarms', (trials, most) => {
  expect(mostFalseAlarms(trials)).toBe(most);
});

test.each([
  [200, 18, 160, 'are reliable'],
  [200, 19, 200, 'More false alarms'],
  [200, 0, 159, 'too noisy'],
  [4, 0, 4, 'Too few'],
])('%i trials, %i false alarms, %i detections: %s', (trials, falseAlarms, detected, words) => {
  const rest = { plantedPercent: 5, secondsPerTrial: 1, clockStepNs: 5000 };
  expect(readCalibration({ trials, falseAlarms, detected, ...rest }).title).toContain(words);
});
