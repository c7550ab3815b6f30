import type { Lesson } from '../lesson.ts';

export const nonceReuse: Lesson = {
  id: 'nonce-reuse',
  title: 'Nonce reuse',
  summary: 'Use one GCM nonce twice, solve for the hash key, and forge a tag that verifies.',
  minutes: 12,
  needs: ['gcm'],
  prediction: {
    text: 'Two messages are sealed with GCM under the same key and the same nonce. What does an eavesdropper gain?',
    choices: [
      'Only whether they are equal',
      'Their XOR, but the tags stay safe',
      'Their XOR, and the power to forge tags',
      'The AES key',
    ],
    answer: 2,
  },
  activities: [
    { id: 'xor', title: 'One nonce, twice' },
    { id: 'forge', title: 'Forge a tag' },
    { id: 'siv', title: 'Modes that survive' },
    { id: 'forge-siv', title: 'Forge against them' },
  ],
  explanation: [
    'The same key and nonce give the same keystream, which cancels when the two ciphertexts are XORed. Whoever knows one message reads the other.',
    'They also give the same mask, which cancels when the two tags are XORed. What is left is an equation whose only unknown is H. It has few solutions, and one is the real H. H is the same for every nonce, so from then on any message seen under that key can be changed and given a valid tag. The AES key stays secret, and is not needed.',
    'SIV and GCM-SIV compute the tag from the plaintext first, and start the counter from the tag. Different messages get unrelated keystreams, so a repeated nonce shows only that two messages are equal. The price is a second pass: nothing can be sent until the whole message has been read.',
  ],
  checks: [
    {
      text: 'A nonce is repeated under AES-GCM-SIV. What does an eavesdropper learn, beyond the lengths?',
      choices: [
        {
          text: 'Nothing at all',
          reply: 'The same message, key and nonce give the same ciphertext, and that shows.',
        },
        {
          text: 'The XOR of the messages',
          reply: 'That needs a repeated keystream, and this one depends on the message.',
        },
        {
          text: 'How long a beginning they share',
          reply: 'A change anywhere alters the tag, and with it the whole keystream.',
        },
        {
          text: 'Whether the messages are identical',
          reply: 'Equal messages give equal ciphertexts; any others look unrelated.',
        },
      ],
      answer: 3,
    },
    {
      text: 'A GCM nonce was repeated once, and H was found. Every later nonce is fresh. Are later messages safe from forgery?',
      choices: [
        {
          text: 'Yes, since each has a new mask',
          reply:
            'The attacker keeps the mask of the message that they change, and mends only the hash.',
        },
        {
          text: 'No, not until the key is changed',
          reply: 'H depends on the key alone, so it serves for every nonce.',
        },
        {
          text: 'Yes, if the tags have all 128 bits',
          reply: 'The length of a tag stops guessing, and this is no guess.',
        },
      ],
      answer: 1,
    },
    {
      text: 'A device numbers its GCM nonces from 0, and keeps the count in memory. What goes wrong?',
      choices: [
        {
          text: 'After a restart it uses the same nonces again',
          reply: 'Unless the key changes too, every early nonce repeats.',
        },
        {
          text: 'The nonces can be predicted',
          reply: 'GCM allows that. Its nonces need only be different.',
        },
        { text: 'Nothing', reply: 'Think of what a power cut does to the count.' },
      ],
      answer: 0,
    },
  ],
  exercise: {
    text: 'Two GCM ciphertexts with the same key and nonce begin with hex 9e and 89. The first message begins with “Y” (hex 59). How does the second begin?',
    answer: '9e ⊕ 89 ⊕ 59 = 4e, the letter “N”.',
  },
  measurement: {
    text: 'Time of GCM-SIV ÷ time of GCM, and of SIV ÷ GCM',
    guidance:
      'GCM-SIV does nearly GCM’s work in another order, plus new keys for each message. SIV’s first pass is serial AES. Neither can stream.',
  },
  happened: {
    text: 'A scan of the internet in 2016 found 184 HTTPS servers that repeated GCM nonces, a credit card company’s among them. The researchers used this very attack to put content of their own into such a connection.',
    source: {
      title: 'Böck and others: Nonce-disrespecting adversaries',
      url: 'https://eprint.iacr.org/2016/475',
    },
  },
  reading: [
    { title: 'RFC 8452, which defines AES-GCM-SIV', url: 'https://www.rfc-editor.org/rfc/rfc8452' },
    { title: 'RFC 5297, which defines AES-SIV', url: 'https://www.rfc-editor.org/rfc/rfc5297' },
  ],
  labs: ['ctr-reuse', 'gcm-forgery'],
  teaching: {
    lecturer:
      'Take the second message from a student. Recover it, forge a tag, then try both against GCM-SIV.',
    students: 'Forge a message of their own, and measure the second pass.',
    point: 'GCM is safe only while no nonce repeats.',
  },
};
