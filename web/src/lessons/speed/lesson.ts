import type { Lesson } from '../lesson.ts';

export const speed: Lesson = {
  id: 'speed',
  title: 'Why speeds differ',
  summary:
    'Hardware against software, the cost of a call against the cost of a byte, and the crossover.',
  minutes: 8,
  needs: ['aes'],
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
    'Most processors can do a whole AES round in one instruction. Web Crypto can use it; WebAssembly and JavaScript cannot, and build each round from many ordinary ones. But a Web Crypto call is checked, copied and answered later, often from another thread, and that is a fixed cost.',
    'When one route starts sooner and the other runs faster, their lines cross at the difference in fixed cost ÷ the difference in time per byte. So “which is faster?” has no answer until you name the message size, the browser and the device.',
  ],
  checks: [
    {
      text: 'Your messages are 64 bytes long, and 99% of each call is fixed cost. A new version doubles the rate in MB/s. How much time do you save?',
      choices: [
        { text: 'About half', reply: 'That would need the bytes to take all the time.' },
        { text: 'About a quarter', reply: 'That would need the bytes to take half the time.' },
        { text: 'About 0.5%', reply: 'Only the 1% spent on bytes is halved.' },
      ],
      answer: 2,
    },
    {
      text: 'Why can Web Crypto’s AES beat the best WebAssembly on long messages?',
      choices: [
        {
          text: 'It can use the processor’s AES instructions',
          reply: 'WebAssembly has no way to reach them.',
        },
        {
          text: 'It runs fewer rounds',
          reply: 'Then it would not be AES. Every route gives the same bytes.',
        },
        {
          text: 'Its calls cost less',
          reply: 'They usually cost more, which shows on short messages.',
        },
      ],
      answer: 0,
    },
    {
      text: 'A library advertises 3,000 MB/s. How long does it take for a 30-byte message?',
      choices: [
        { text: '10 ns', reply: 'That counts the bytes and forgets the fixed cost of the call.' },
        {
          text: 'You cannot tell',
          reply: 'The rate says nothing of the fixed cost, which rules at this size.',
        },
        {
          text: 'Under a microsecond, for certain',
          reply: 'A call can cost tens of microseconds before its first byte.',
        },
      ],
      answer: 1,
    },
  ],
  exercise: {
    text: 'Library A takes 1 µs a call plus 5 ns a byte. Library B takes 21 µs a call plus 1 ns a byte. At what message size do they take the same time?',
    answer: '(21,000 − 1,000) ÷ (5 − 1) = 5,000 bytes. A is faster below that, and B above.',
  },
  measurement: {
    text: 'The size at which the lead changes, if it does',
    guidance:
      'It differs between browsers and devices, and some have none. Accept “no crossover” if the student’s chart shows that.',
  },
  happened: {
    text: 'For years, cheap Android phones were excused from encrypting their storage, because their processors had no AES instructions and AES in software was too slow. In 2019 Google gave them Adiantum, which is built on ChaCha and was about five times faster there.',
    source: {
      title: 'Google: Introducing Adiantum',
      url: 'https://security.googleblog.com/2019/02/introducing-adiantum-encryption-for.html',
    },
  },
  reading: [
    {
      title: 'eBACS, which times ciphers on many processors and at many sizes',
      url: 'https://bench.cr.yp.to/',
    },
    { title: 'Crowley and Biggers: Adiantum', url: 'https://eprint.iacr.org/2018/720' },
  ],
  labs: ['fast-ghash'],
  teaching: {
    lecturer: 'Take predictions, skip to “Two costs”, and move the crossover with the sliders.',
    students: 'Work out a crossover by hand, then look for their own device’s.',
    point: 'A speed means nothing without a message size.',
  },
};
