import type { Lesson } from '../lesson.ts';

export const modes: Lesson = {
  id: 'modes',
  title: 'Modes',
  summary: 'Follow your text through five modes, then see a picture survive encryption.',
  minutes: 8,
  prediction: {
    text: 'A drawing is cut into 16-byte blocks, and each is encrypted with AES under one secret key. What does the result look like?',
    choices: ['Pure noise', 'The drawing’s outline, in other colours', 'One flat colour'],
    answer: 1,
  },
  activities: [
    { id: 'diagram', title: 'Five modes' },
    { id: 'padding', title: 'Padding' },
    { id: 'picture', title: 'Encrypt a picture' },
  ],
  explanation: [
    'Under one key, AES always maps the same block to the same block. ECB adds nothing to that, so it shows which blocks are equal, and equal blocks are the outline.',
    'The other modes give AES a new input for every block. CBC mixes in the previous ciphertext block. CFB, OFB and CTR make a keystream and XOR it with the text, so they need no padding. All four need a fresh IV for every message; CBC’s and CFB’s must also be unpredictable.',
    'Blocks can be computed at once when every AES input is known at the start: always in ECB and CTR, only in decryption for CBC and CFB, and never in OFB. None of the five detects tampering.',
  ],
  check: {
    text: 'Which of these can run all its AES calls at once?',
    choices: [
      {
        text: 'CBC encryption',
        reply: 'Each AES input needs the ciphertext block made just before.',
      },
      {
        text: 'CBC decryption',
        reply: 'Its AES inputs are the ciphertext blocks, and the receiver has them all.',
      },
      { text: 'CFB encryption', reply: 'Each AES input is the ciphertext block made just before.' },
      { text: 'OFB decryption', reply: 'Each keystream block is AES of the one before.' },
    ],
    answer: 1,
  },
  exercise: {
    text: 'Not counting the IV, how long is the ciphertext of a 32-byte message in CBC with PKCS#7 padding? And in CTR? What is the last byte of CBC’s padded plaintext?',
    answer:
      '48 bytes in CBC and 32 in CTR. A whole block of padding is added, and each of its bytes is 10 in hex (16).',
  },
  measurement: {
    text: 'Time of CBC encryption ÷ time of CBC decryption',
    guidance:
      'Both make the same number of AES calls. A ratio above 1 is the price of making them one at a time.',
  },
};
