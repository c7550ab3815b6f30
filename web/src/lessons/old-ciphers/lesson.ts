import type { Lesson } from '../lesson.ts';

export const oldCiphers: Lesson = {
  id: 'old-ciphers',
  title: 'Old ciphers',
  summary: 'Three ways to age: a biased keystream, a short key and a small block.',
  minutes: 10,
  needs: ['modes'],
  prediction: {
    text: 'A cipher has 32-bit blocks, so there are about four billion of them. About how many random-looking blocks go by before two are equal?',
    choices: ['80,000', '20 million', 'Two billion', 'Four billion'],
    answer: 0,
  },
  activities: [
    { id: 'bias', title: 'RC4’s bias' },
    { id: 'search', title: '40-bit keys' },
    { id: 'collisions', title: 'Small blocks' },
  ],
  explanation: [
    'RC4’s second keystream byte is zero once in 128 keys, twice as often as it should be. XOR with zero changes nothing, so a message sent under many keys shows its second byte as the commonest value. A longer key does not help.',
    'A 40-bit key, once the limit for export from the United States, falls to plain search, however good the cipher.',
    'Among n blocks there are about n²/2 pairs, so b-bit blocks collide after about the square root of 2ᵇ. In CBC, equal ciphertext blocks had equal inputs to the cipher, and that gives away the XOR of two plaintext blocks. With 64 bits this takes tens of gigabytes, which one long connection can carry.',
  ],
  checks: [
    {
      text: '3DES has a 168-bit key and 64-bit blocks. Why is it unsafe to encrypt 100 GB under one key in CBC?',
      choices: [
        {
          text: 'Its key can be searched',
          reply: 'The best search takes about 2¹¹² steps. The block is the weak part.',
        },
        { text: 'Its keystream is biased', reply: 'That is RC4. CBC has no keystream.' },
        {
          text: 'Ciphertext blocks will collide',
          reply:
            '100 GB is 12.5 billion blocks, about three times the 2³² at which collisions begin. The key’s length plays no part.',
        },
        { text: 'Its counter wraps round', reply: 'CBC has no counter.' },
      ],
      answer: 2,
    },
    {
      text: 'Would a 256-bit key cure RC4’s bias?',
      choices: [
        {
          text: 'Yes',
          reply: 'The bias comes from how RC4 makes its first bytes, whatever the key’s length.',
        },
        {
          text: 'No',
          reply: 'The attack never searches for a key. It only counts ciphertext bytes.',
        },
        { text: 'It would halve the bias', reply: 'The length of the key plays no part.' },
      ],
      answer: 1,
    },
    {
      text: 'A machine searches all 40-bit keys in one hour. How long does it take for 50-bit keys?',
      choices: [
        { text: 'An hour and a quarter', reply: 'The time does not grow in step with the bits.' },
        { text: 'Ten hours', reply: 'Each extra bit doubles the time.' },
        { text: 'About six weeks', reply: 'Ten more bits make it 1,024 hours.' },
      ],
      answer: 2,
    },
  ],
  exercise: {
    text: 'A machine tries a million keys a second. How long does it take to try every 40-bit key? And every 56-bit key?',
    answer:
      '2⁴⁰ ÷ 10⁶ ≈ 1.1 million seconds, or 12.7 days. 56 bits take 2¹⁶ times as long: about 2,280 years.',
  },
  measurement: {
    text: 'Time of AES-GCM ÷ time of 3DES',
    guidance: 'Below 1, the fix is free. RC4 may beat AES in software; that does not make it safe.',
  },
  happened: {
    text: 'In 2016 the Sweet32 attack recovered a login cookie from an HTTPS connection that used 3DES. A script in the victim’s browser sent the cookie over and over, for under two days, until blocks collided. Browsers and servers then dropped 64-bit blocks.',
    source: { title: 'Bhargavan and Leurent: Sweet32', url: 'https://sweet32.info/' },
  },
  reading: [
    { title: 'RFC 7465, which bans RC4 from TLS', url: 'https://www.rfc-editor.org/rfc/rfc7465' },
    {
      title: 'Boneh and Shoup: A Graduate Course in Applied Cryptography, chapter 3',
      url: 'https://toc.cryptobook.us/',
    },
  ],
  labs: ['ctr-reuse'],
  teaching: {
    lecturer: 'Run each attack on the old cipher, then on its replacement.',
    students:
      'Predict when blocks collide, and project a key search from their own device’s speed.',
    point: 'A cipher can fail by its keystream, its key or its block.',
  },
};
