import type { Lesson } from '../lesson.ts';

export const tampering: Lesson = {
  id: 'tampering',
  title: 'Errors and tampering',
  summary: 'Flip a bit in transit, then raise a payment without knowing the key.',
  minutes: 8,
  needs: ['modes'],
  prediction: {
    text: 'One bit of a CTR ciphertext is flipped on the way. What does the receiver get?',
    choices: [
      'An error',
      'One block of garbage',
      'Garbage from there to the end',
      'The message, with just that bit flipped',
    ],
    answer: 3,
  },
  activities: [
    { id: 'flip', title: 'Flip a bit' },
    { id: 'amount', title: 'Change the amount' },
  ],
  explanation: [
    'A changed bit that goes through AES ruins its whole block. A changed bit that is only XORed flips the same bit of the plaintext. ECB does the first; CTR and OFB do the second; CBC and CFB do both, in neighbouring blocks.',
    'So whoever knows part of a message can rewrite it: XOR the ciphertext with old text ⊕ new text. In CBC the change goes into the block before, which is ruined, unless that block is the IV.',
    'Encryption hides a message; it does not protect it from change. GCM adds a tag that depends on the key and on every bit of the ciphertext. The receiver checks it first, and releases nothing if it is wrong.',
  ],
  checks: [
    {
      text: 'You flip one bit in block 2 of a five-block CBC ciphertext. What happens to the plaintext?',
      choices: [
        {
          text: 'One bit of block 2 flips',
          reply: 'That is CTR. In CBC the block goes through AES.',
        },
        {
          text: 'Blocks 2 to 5 are ruined',
          reply: 'Block 4 depends only on ciphertext blocks 3 and 4, which are intact.',
        },
        {
          text: 'One bit of block 2 flips, and block 3 is ruined',
          reply: 'That is CFB, which XORs the block first and feeds it to AES afterwards.',
        },
        {
          text: 'Block 2 is ruined, and one bit of block 3 flips',
          reply:
            'The block goes through AES for its own plaintext, and is only XORed into the next.',
        },
      ],
      answer: 3,
    },
    {
      text: 'What must you know to change a CTR message into another of your choice?',
      choices: [
        { text: 'The key', reply: 'The change is one XOR on the ciphertext, and needs no key.' },
        {
          text: 'What the message says now',
          reply: 'You XOR in old text ⊕ new text, so you need the old text.',
        },
        { text: 'The IV', reply: 'The receiver needs it. Your change works whatever it is.' },
      ],
      answer: 1,
    },
    {
      text: 'GCM encrypts in counter mode too. Why does the same change fail there?',
      choices: [
        {
          text: 'Its keystream is stronger',
          reply: 'It is the same kind of keystream, and the same bits would flip.',
        },
        {
          text: 'The change ruins a whole block',
          reply: 'That happens only where the ciphertext goes through AES.',
        },
        {
          text: 'The tag no longer matches',
          reply: 'Only someone with the key can make the tag for the changed ciphertext.',
        },
      ],
      answer: 2,
    },
  ],
  exercise: {
    text: 'Under CTR, the digit “1” (hex 31) was encrypted to hex a7. Which ciphertext byte decrypts to “9” (hex 39)?',
    answer: 'a7 ⊕ 31 ⊕ 39 = af. The key is not needed.',
  },
  measurement: {
    text: 'Time of GCM ÷ time of CTR, on 16 KiB',
    guidance:
      'GCM does all of CTR’s work and then hashes the ciphertext, so what lies above 1 is the price of the tag.',
  },
  happened: {
    text: 'In 2018 the Efail attacks changed encrypted e-mails on their way, in the CBC and CFB modes of S/MIME and OpenPGP. The changed mail decrypted to HTML that made the reader’s own mail program send the text to the attacker.',
    source: { title: 'Efail', url: 'https://efail.de/' },
  },
  reading: [
    {
      title: 'RFC 5116: an interface for authenticated encryption',
      url: 'https://www.rfc-editor.org/rfc/rfc5116',
    },
    {
      title: 'Boneh and Shoup: A Graduate Course in Applied Cryptography, chapter 9',
      url: 'https://toc.cryptobook.us/',
    },
  ],
  labs: ['cookie'],
  teaching: {
    lecturer: 'Let the class name a new amount. Change it under CTR, then CBC, then GCM.',
    students: 'Work out the changed byte by hand, then measure what the tag costs.',
    point: 'Without a tag, anyone can edit a ciphertext.',
  },
};
