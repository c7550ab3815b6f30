import type { Lesson } from '../lesson.ts';

export const chacha20: Lesson = {
  id: 'chacha20',
  title: 'Inside ChaCha20',
  summary:
    'Make a keystream from adding, rotating and XOR, then run it backwards to look for the key.',
  minutes: 9,
  needs: ['mac'],
  prediction: {
    text: 'ChaCha20 stirs its key through 20 rounds, and anyone can undo each round. Why can an attacker not undo them all and read the key?',
    choices: [
      'Twenty rounds take too long to undo',
      'The starting state is added to the result',
      'Its IV is secret',
    ],
    answer: 1,
  },
  activities: [
    { id: 'quarter-round', title: 'The quarter round' },
    { id: 'block', title: 'A block of keystream' },
    { id: 'undo', title: 'Run it backwards' },
  ],
  explanation: [
    'The rounds only stir, and undoing them is as quick as doing them. But the last step adds the starting state, which holds the key, to the stirred one. To undo the rounds you must first subtract that, and so you must know the key already.',
    'ChaCha20 is a stream cipher: like CTR, it XORs a keystream with the text. So it has CTR’s two rules. A nonce must never repeat under one key, and the ciphertext needs a tag. Its usual MAC is Poly1305, which gets a new key from the keystream for each message.',
    'Adding, rotating and XOR are single instructions on nearly every processor, and take the same time for every value. There are no tables. That makes ChaCha20 both quick and free of timing leaks in plain software, where AES needs special instructions or great care.',
  ],
  checks: [
    {
      text: 'You need the keystream for the thousandth block of a file. What must you work out first?',
      choices: [
        {
          text: 'Nothing: set the counter and run the rounds',
          reply: 'Each block depends only on the key, the nonce and its counter.',
        },
        { text: 'The 999 blocks before it', reply: 'That is OFB. No block here feeds the next.' },
        { text: 'A key schedule', reply: 'There is none. The key goes straight into the state.' },
      ],
      answer: 0,
    },
    {
      text: 'Two messages are encrypted with ChaCha20 under the same key and nonce. What leaks?',
      choices: [
        { text: 'Nothing', reply: 'The two keystreams are equal.' },
        { text: 'The key', reply: 'A keystream does not give its key away.' },
        { text: 'The XOR of the messages', reply: 'The keystream cancels, just as in CTR.' },
      ],
      answer: 2,
    },
    {
      text: 'Where does ChaCha20 gain most over AES?',
      choices: [
        { text: 'On a server with AES instructions', reply: 'There AES usually wins.' },
        {
          text: 'On a processor without AES instructions',
          reply: 'It needs only instructions that every processor has.',
        },
        { text: 'Where a nonce may repeat', reply: 'A repeated nonce is as bad as in CTR.' },
      ],
      answer: 1,
    },
  ],
  exercise: {
    text: 'With 8-bit words, let a = c3, b = 5a and d = 0f. Do one line of a quarter round: add b to a, XOR a into d, and rotate d left by 4 bits.',
    answer: 'a = c3 + 5a = 1d, with the carry dropped. d = 0f ⊕ 1d = 12, which rotates to 21.',
  },
  measurement: {
    text: 'Time of ChaCha20-Poly1305 ÷ time of AES-256-GCM, both in WebAssembly',
    guidance:
      'WebAssembly has no AES instructions, so expect a ratio below 1. Web Crypto’s AES-GCM, which can use them, shows the other case.',
  },
  happened: {
    text: 'In 2014 many phones had no AES instructions. Google reported that Chrome on Android encrypted three times faster on them with ChaCha20-Poly1305 than with AES-GCM. The cipher is now part of TLS 1.3, and the only one in WireGuard.',
    source: {
      title: 'Google: Speeding up and strengthening HTTPS connections for Chrome on Android',
      url: 'https://security.googleblog.com/2014/04/speeding-up-and-strengthening-https.html',
    },
  },
  reading: [
    {
      title: 'RFC 8439, which defines ChaCha20 and Poly1305',
      url: 'https://www.rfc-editor.org/rfc/rfc8439',
    },
    { title: 'Bernstein: ChaCha, a variant of Salsa20', url: 'https://cr.yp.to/chacha.html' },
  ],
  labs: ['chacha20'],
  teaching: {
    lecturer:
      'Step through one quarter round. Recover the key with the last addition left out, then put it back.',
    students:
      'Find the round at which a one-bit change has reached every word, and measure against AES.',
    point: 'Simple operations, repeated enough, make a fast and safe cipher.',
  },
};
