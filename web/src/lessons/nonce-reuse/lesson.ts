import type { Lesson } from '../lesson.ts';

export const nonceReuse: Lesson = {
  id: 'nonce-reuse',
  title: 'Nonce reuse',
  summary: 'Use one GCM nonce twice, solve for the hash key, and forge a tag that verifies.',
  minutes: 8,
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
  ],
  explanation: [
    'The same key and nonce give the same keystream, which cancels when the two ciphertexts are XORed. Whoever knows one message reads the other.',
    'They also give the same mask, which cancels when the two tags are XORed. What is left is a polynomial in H with known coefficients. It has few roots, and one is H. H is the same for every nonce, so from then on any message seen under that key can be changed and given a valid tag. The AES key stays secret, and is not needed.',
    'SIV and GCM-SIV compute the tag from the plaintext first, and start the counter from the tag. Different messages get unrelated keystreams, so a repeated nonce shows only that two messages are equal. The price is a second pass: nothing can be sent until the whole message has been read.',
  ],
  check: {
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
  exercise: {
    text: 'Two GCM ciphertexts with the same key and nonce begin with hex 9e and 89. The first message begins with “Y” (hex 59). How does the second begin?',
    answer: '9e ⊕ 89 ⊕ 59 = 4e, the letter “N”.',
  },
  measurement: {
    text: 'Time of GCM-SIV ÷ time of GCM, and of SIV ÷ GCM',
    guidance:
      'GCM-SIV does nearly GCM’s work in another order, plus new keys for each message. SIV’s first pass is serial AES. Neither can stream.',
  },
};
