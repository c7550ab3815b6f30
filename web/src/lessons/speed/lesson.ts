import type { Lesson } from '../lesson.ts';

export const speed: Lesson = {
  id: 'speed',
  title: 'Why speeds differ',
  summary:
    'Hardware against software, the cost of a call against the cost of a byte, and the crossover.',
  minutes: 6,
  prediction: {
    text: 'Library A takes 0.5 µs a call and then runs at 400 MB/s. Library B takes 20 µs a call and then runs at 4,000 MB/s. Which is faster on a 1 KiB message?',
    choices: [
      'Library A, by about 7 times',
      'They are about level',
      'Library B, by about 10 times',
    ],
    answer: 0,
  },
  activities: [
    { id: 'routes', title: 'Three routes' },
    { id: 'model', title: 'Two costs' },
  ],
  explanation: [
    'On 1 KiB, A takes 0.5 + 2.6 = 3.1 µs and B takes 20 + 0.3 = 20.3 µs. Every call has a fixed cost, and then a cost for each byte. A figure in MB/s from long messages shows only the second.',
    'Most processors can do a whole AES round in one instruction. Web Crypto can use it; WebAssembly and JavaScript cannot, and build each round from many ordinary ones. But a Web Crypto call is checked, copied and answered by a promise, often from another thread, and that is a fixed cost.',
    'When one route starts sooner and the other runs faster, their lines cross at the difference in fixed cost ÷ the difference in time per byte. So “which is faster?” has no answer until you name the message size, the browser and the device.',
  ],
  check: {
    text: 'Your messages are 64 bytes long, and 99% of each call is fixed cost. A new version doubles the rate in MB/s. How much time do you save?',
    choices: [
      { text: 'About half', reply: 'That would need the bytes to take all the time.' },
      { text: 'About a quarter', reply: 'That would need the bytes to take half the time.' },
      { text: 'About 0.5%', reply: 'Only the 1% spent on bytes is halved.' },
    ],
    answer: 2,
  },
  exercise: {
    text: 'Library A takes 1 µs a call plus 5 ns a byte. Library B takes 21 µs a call plus 1 ns a byte. At what message size do they take the same time?',
    answer: '(21,000 − 1,000) ÷ (5 − 1) = 5,000 bytes. A is faster below that, and B above.',
  },
  measurement: {
    text: 'The size at which the lead changes, if it does',
    guidance:
      'It differs between browsers and devices, and some have none. Accept “no crossover” if the student’s chart shows that.',
  },
};
