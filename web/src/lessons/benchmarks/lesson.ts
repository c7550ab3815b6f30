import type { Lesson } from '../lesson.ts';

export const benchmarks: Lesson = {
  id: 'benchmarks',
  title: 'How benchmarks lie',
  summary:
    'Catch the clock, the compiler and the running order inventing results, then read an ANOVA.',
  minutes: 12,
  needs: [],
  prediction: {
    text: 'You time a function 20 times, then time the same function 20 times more, and compare the two sets with a statistical test (a t-test) that should be wrong 5% of the time. How often does it find a difference?',
    choices: [
      'Never: the code is the same',
      '5% of the time, on any device',
      'It depends on the device, and can be far above 5%',
    ],
    answer: 2,
  },
  activities: [
    { id: 'clock', title: 'Clock steps' },
    { id: 'warm-up', title: 'Warm-up' },
    { id: 'race', title: 'Code against itself' },
    { id: 'anova', title: 'Reading an ANOVA' },
  ],
  explanation: [
    'A t-test assumes that samples are independent. Timings are not: a device changes speed as it heats up and as other programs run. Time A and then B, and a slow spell falls on one of them. Put both in every round, in random order, and it falls on each alike.',
    'Browsers round their clocks on purpose, so time batches that last many steps. They compile busy code again while it runs, so warm it up first.',
    'An ANOVA splits the variation into a part between groups and a part within them; F is the ratio of their mean squares. p is how often noise alone would give an F that large. With enough samples any difference gets a small p, so read the size of the effect first.',
  ],
  checks: [
    {
      text: 'An ANOVA of 10,000 timings gives p < 0.001 for the cipher, which accounts for 0.2% of the variation. What do you conclude?',
      choices: [
        {
          text: 'The choice of cipher matters a great deal',
          reply: 'p is not a size. 99.8% of the variation lies elsewhere.',
        },
        {
          text: 'There is a difference, but it is small beside the noise',
          reply: 'Many samples can detect a tiny effect. The share of variation says how tiny.',
        },
        {
          text: 'The ciphers are equally fast',
          reply: 'Noise alone would rarely give so small a p.',
        },
        {
          text: 'There is a 0.1% chance that they are equally fast',
          reply:
            'p is the chance of such data if they were equal, not the chance that they are equal.',
        },
      ],
      answer: 1,
    },
    {
      text: 'A clock moves in steps of 100 µs, and one call takes 1 µs. How do you time the call?',
      choices: [
        {
          text: 'Time one call many times, and take the median',
          reply: 'Nearly every reading is zero, and so is their median.',
        },
        {
          text: 'Time one call many times, and take the fastest',
          reply: 'The fastest reading is zero.',
        },
        {
          text: 'Time thousands of calls at once, and divide',
          reply: 'Then one step of the clock is a small share of the reading.',
        },
      ],
      answer: 2,
    },
    {
      text: 'A laptop slows down as it warms up. You time all of A and then all of B. Which is favoured?',
      choices: [
        {
          text: 'A',
          reply: 'It ran on the cool machine. Taking turns would share the heat between them.',
        },
        { text: 'B', reply: 'It ran when the machine was at its slowest.' },
        {
          text: 'Neither, with enough samples',
          reply: 'More samples make the false difference look more certain.',
        },
      ],
      answer: 0,
    },
  ],
  exercise: {
    text: 'Three ciphers are timed 10 times each. The sum of squares is 60 between ciphers and 270 within them. Find both degrees of freedom, F, and the cipher’s share of the variation.',
    answer:
      '2 and 27 degrees of freedom. F = (60 ÷ 2) ÷ (270 ÷ 27) = 3. The share is 60 ÷ 330 = 18%.',
  },
  measurement: {
    text: 'The noise floor, and whether the 5% difference was found',
    guidance:
      'A difference well above the noise floor should be found. On a noisy device “cannot tell” is the right answer, and does not mean “the same”.',
  },
  happened: {
    text: 'In 2009 Mytkowicz and colleagues asked whether a compiler’s highest level of optimisation made programs faster. The answer changed with the order in which files were linked, and with the size of the environment variables. None of the 133 papers that they surveyed had dealt with such bias.',
    source: {
      title: 'Producing wrong data without doing anything obviously wrong!',
      url: 'https://doi.org/10.1145/1508244.1508275',
    },
  },
  reading: [
    {
      title: 'Kalibera and Jones: Rigorous benchmarking in reasonable time',
      url: 'https://doi.org/10.1145/2464157.2464160',
    },
    {
      title: 'Barrett and others: Virtual machine warmup blows hot and cold',
      url: 'https://arxiv.org/abs/1602.00602',
    },
  ],
  labs: ['fast-ghash'],
  teaching: {
    lecturer: 'Race the code against itself, and count the false winners in the room.',
    students: 'Catch the clock and the warm-up, then hide an effect in noise.',
    point: 'Before you trust a benchmark, race something against itself.',
  },
};
