import type { Lesson } from '../lesson.ts';

export const timingLeaks: Lesson = {
  id: 'timing-leaks',
  title: 'Timing leaks',
  summary:
    'Guess a tag from how long its refusal takes, then test real code for a leak on this device.',
  minutes: 10,
  needs: ['gcm'],
  prediction: {
    text: 'A server compares a 16-byte tag from the left, and stops at the first wrong byte. You can time it exactly. About how many guesses find the tag?',
    choices: ['16', '4,000', '2⁶⁴', '2¹²⁸'],
    answer: 1,
  },
  activities: [
    { id: 'compare', title: 'Guess a tag by the clock' },
    { id: 'noise', title: 'Add noise' },
    { id: 'test', title: 'Test real code' },
  ],
  explanation: [
    'A guess whose first byte is right is refused one comparison later than the others. So 256 guesses find the first byte, 256 more find the second, and 16 × 256 = 4,096 find them all. The bytes are attacked one at a time, so their costs add up instead of multiplying.',
    'Noise only raises the price. The mean of many timings settles towards the truth: four times as many halve its error. The fix is to leave no difference to find. Code is called constant-time if no branch that it takes, and no address that it reads, depends on a secret.',
    'The real test times one function on two classes of input, taking turns in random order. If the mean times differ by more than chance explains, the time depends on the data. Finding nothing proves less: the leak may be too small for this test, or need other inputs.',
  ],
  checks: [
    {
      text: 'Which of these stops the attack on the comparison?',
      choices: [
        {
          text: 'Wait for a random time before answering',
          reply: 'That is noise, and the mean of many timings removes it.',
        },
        { text: 'Use a tag twice as long', reply: 'That only doubles the attacker’s work.' },
        { text: 'Always compare every byte', reply: 'Then every wrong guess takes the same time.' },
      ],
      answer: 2,
    },
    {
      text: 'Which line can leak the secret byte s through its timing?',
      choices: [
        {
          text: 'y = table[s]',
          reply:
            'The address depends on s, and a read from the cache is quicker than one from memory.',
        },
        { text: 'y = x ^ s', reply: 'XOR takes the same time for every value.' },
        { text: 'y = x + s', reply: 'So does an addition.' },
      ],
      answer: 0,
    },
    {
      text: 'The test finds no leak, down to 2%. What do you know?',
      choices: [
        {
          text: 'The code is constant-time',
          reply: 'A test can show a leak, but never that there is none.',
        },
        {
          text: 'On these inputs and this device, any difference is probably below 2%',
          reply: 'Other inputs, or a finer test, may still find one.',
        },
        {
          text: 'The code leaks 2% of the key',
          reply: 'The figure is a share of the time, not of the key.',
        },
      ],
      answer: 1,
    },
  ],
  exercise: {
    text: 'A leak is worth 10 ns, and one timing has a noise of 1,000 ns. The mean of n timings has a noise of 1,000 ÷ √n. How many timings bring that down to a fifth of the leak?',
    answer: '1,000 ÷ √n = 2, so n = 250,000 for each guess.',
  },
  measurement: {
    text: 'Time of constant-time AES-GCM ÷ time of the version with tables',
    guidance:
      'What lies above 1 is the price of closing the leak. Ask whether a program would notice it.',
  },
  happened: {
    text: 'In 2009 Nate Lawson found that Keyczar, Google’s library for making cryptography easy, checked its HMAC tags with an ordinary comparison that stopped at the first wrong byte. The fix was the loop that reads every byte.',
    source: {
      title: 'Lawson: Timing attack in Google Keyczar library',
      url: 'https://rdist.root.org/2009/05/28/timing-attack-in-google-keyczar-library/',
    },
  },
  reading: [
    {
      title: 'Reparaz, Balasch and Verbauwhede: Dude, is my code constant time?',
      url: 'https://eprint.iacr.org/2016/1123',
    },
    {
      title: 'BearSSL: Why constant-time crypto?',
      url: 'https://www.bearssl.org/constanttime.html',
    },
  ],
  labs: ['tag-comparison'],
  teaching: {
    lecturer:
      'Find one byte from the chart. Hide the leak in noise, and ask the class how to get it back.',
    students: 'Break the early exit, fail against the fix, and run the real test.',
    point: 'If the time depends on a secret, the time tells the secret.',
  },
};
