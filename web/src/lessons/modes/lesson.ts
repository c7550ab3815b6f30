import type { Lesson } from '../lesson.ts';

export const modes: Lesson = {
  id: 'modes',
  title: 'Modes',
  summary: 'Follow your text through five modes, then see a picture survive encryption.',
  minutes: 9,
  needs: ['aes'],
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
  checks: [
    {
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
        {
          text: 'CFB encryption',
          reply: 'Each AES input is the ciphertext block made just before.',
        },
        { text: 'OFB decryption', reply: 'Each keystream block is AES of the one before.' },
      ],
      answer: 1,
    },
    {
      text: 'A message is sent twice under CTR with the same key and the same IV. What does an eavesdropper see?',
      choices: [
        {
          text: 'The same ciphertext twice',
          reply:
            'The keystream depends on the key and the IV alone. That is why each message needs a fresh IV.',
        },
        { text: 'Two unrelated ciphertexts', reply: 'That needs a new IV, or a new key.' },
        { text: 'The key', reply: 'The keystream repeats, but AES does not give its key away.' },
      ],
      answer: 0,
    },
    {
      text: 'Which of these must stay secret?',
      choices: [
        { text: 'The IV', reply: 'It is sent in the clear, since the receiver needs it.' },
        { text: 'The mode', reply: 'A design must stay safe when the attacker knows it.' },
        {
          text: 'The keystream',
          reply: 'Whoever has it can XOR it with the ciphertext and read the message.',
        },
        {
          text: 'The length of the padding',
          reply: 'The ciphertext shows the length anyway, to within a block.',
        },
      ],
      answer: 2,
    },
  ],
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
  happened: {
    text: 'In 2020 the Citizen Lab found that Zoom encrypted the sound and pictures of its meetings with AES-128 in ECB mode, which keeps the patterns of its input. Zoom moved to AES-GCM that spring.',
    source: {
      title: 'Citizen Lab: Move fast and roll your own crypto',
      url: 'https://citizenlab.ca/2020/04/move-fast-roll-your-own-crypto-a-quick-look-at-the-confidentiality-of-zoom-meetings/',
    },
  },
  reading: [
    {
      title: 'NIST SP 800-38A, which defines the five modes',
      url: 'https://doi.org/10.6028/NIST.SP.800-38A',
    },
    {
      title: 'Boneh and Shoup: A Graduate Course in Applied Cryptography, chapter 5',
      url: 'https://toc.cryptobook.us/',
    },
  ],
  labs: ['cbc', 'ecb-suffix'],
  teaching: {
    lecturer: 'Take predictions. Show ECB and CBC with a repeated block of text, then the picture.',
    students: 'Encrypt their own text and picture, work out the padding, and measure.',
    point: 'Equal blocks must not encrypt alike.',
  },
};
