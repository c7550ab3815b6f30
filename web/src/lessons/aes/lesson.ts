import type { Lesson } from '../lesson.ts';

export const aes: Lesson = {
  id: 'aes',
  title: 'Inside AES',
  summary: 'Step through the rounds and the key schedule, then flip one bit and watch it spread.',
  minutes: 7,
  needs: [],
  prediction: {
    text: 'Under a secret key, AES turns 16 bytes of plaintext into 16 bytes of ciphertext, by ten rounds of scrambling. You flip one bit of the plaintext. After how many rounds do all 16 bytes differ?',
    choices: ['One', 'Two', 'Five', 'All ten'],
    answer: 1,
  },
  activities: [
    { id: 'rounds', title: 'The rounds' },
    { id: 'key-schedule', title: 'The key schedule' },
    { id: 'avalanche', title: 'Flip a bit' },
  ],
  explanation: [
    'In round 1, MixColumns turns one changed byte into a changed column. In round 2, ShiftRows sends those four bytes to four different columns, and MixColumns fills each. From then on about 64 of the 128 bits differ, as they would between two random blocks.',
    'Spreading is not yet security. Attacks that are much faster than trying every key reach 7 of AES-128’s 10 rounds; the rest are the safety margin.',
    'AES-256 has the same block and the same round. But it must resist attacks of up to 2²⁵⁶ steps, and with so many an attacker can guess a way through more rounds. Its key also takes two round keys to enter the state. So it has 14 rounds against 10.',
  ],
  checks: [
    {
      text: 'Why does AES-256 take longer than AES-128 to encrypt a long message?',
      choices: [
        { text: 'Its blocks are twice as long', reply: 'Every AES has 16-byte blocks.' },
        {
          text: 'Each round XORs in twice as much key',
          reply: 'A round key is 16 bytes at every key size.',
        },
        {
          text: 'It runs 14 rounds instead of 10',
          reply: 'The rounds are the same; there are 40% more of them.',
        },
        {
          text: 'It expands the key again for each block',
          reply: 'The key is expanded once, and the round keys are kept.',
        },
      ],
      answer: 2,
    },
    {
      text: 'Which operation of a round uses the key?',
      choices: [
        { text: 'SubBytes', reply: 'Its table is fixed and public.' },
        { text: 'ShiftRows', reply: 'It only moves bytes, and always in the same way.' },
        { text: 'MixColumns', reply: 'It multiplies by the constants 1, 2 and 3.' },
        {
          text: 'AddRoundKey',
          reply: 'Anyone can do and undo the other three, so all the secrecy comes from this XOR.',
        },
      ],
      answer: 3,
    },
    {
      text: 'Suppose that AES left out ShiftRows. You flip one bit of the block. How many bytes of the ciphertext could change?',
      choices: [
        { text: '1', reply: 'MixColumns would still spread the change through its column.' },
        { text: '4', reply: 'Nothing would carry the change out of its column.' },
        {
          text: '16',
          reply: 'That needs bytes to move between columns, which only ShiftRows does.',
        },
      ],
      answer: 1,
    },
  ],
  exercise: {
    text: 'AES uses one 16-byte round key before the first round and one in each round. How many bytes does the key schedule make for AES-128, and for AES-256?',
    answer: '11 × 16 = 176 bytes, and 15 × 16 = 240 bytes.',
  },
  measurement: {
    text: 'Time of AES-256 ÷ time of AES-128',
    guidance:
      'Rounds alone give 14 ÷ 10 = 1.4. Work that does not grow with the rounds, such as copying, pulls the ratio toward 1.',
  },
  happened: {
    text: 'AES was chosen in the open. In 1997 NIST asked the world for ciphers, and then for attacks on the fifteen that it accepted. Rijndael, by Joan Daemen and Vincent Rijmen, won in 2000. A 2011 attack on all ten rounds is only about four times faster than trying every key.',
    source: {
      title: 'Bogdanov, Khovratovich and Rechberger: Biclique cryptanalysis of the full AES',
      url: 'https://eprint.iacr.org/2011/449',
    },
  },
  reading: [
    { title: 'FIPS 197, the AES standard', url: 'https://doi.org/10.6028/NIST.FIPS.197-upd1' },
    {
      title: 'Boneh and Shoup: A Graduate Course in Applied Cryptography, chapter 4',
      url: 'https://toc.cryptobook.us/',
    },
  ],
  labs: ['cbc'],
  teaching: {
    lecturer:
      'Take predictions. Load the standard’s example, step through one round, then flip a bit.',
    students: 'Encrypt a block of their own, and find the round in which every byte has changed.',
    point: 'AES turns 16 bytes into 16 unrelated bytes, and does nothing more.',
  },
};
