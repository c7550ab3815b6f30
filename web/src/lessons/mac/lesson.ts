import type { Lesson } from '../lesson.ts';

export const mac: Lesson = {
  id: 'mac',
  title: 'What a MAC is',
  summary:
    'See why a checksum stops no attacker, build HMAC, and put encrypting and authenticating in the right order.',
  minutes: 9,
  needs: ['tampering'],
  prediction: {
    text: 'A bank sends each order with its SHA-256 hash, and refuses an order whose hash does not match. Can someone on the wire change an order?',
    choices: ['No: any change alters the hash', 'Only after about 2¹²⁸ tries', 'Yes, at once'],
    answer: 2,
  },
  activities: [
    { id: 'hash', title: 'A hash is not enough' },
    { id: 'hmac', title: 'Inside HMAC' },
    { id: 'order', title: 'Which comes first?' },
  ],
  explanation: [
    'Anyone can work out a hash, so an attacker who changes the message sends a new hash with it. A message authentication code, or MAC, is a hash that also needs a key. Its result is called a tag. Without the key, nobody can make the tag of a new message, however many tags they have seen.',
    'HMAC builds a MAC from an ordinary hash by hashing twice. Hashing the key and the message just once would not do: a SHA-256 hash is the whole state of the function, so anyone could carry on from it and add to the message. The second hash hides that state.',
    'Encrypt first, then make the tag over the IV and the ciphertext, with a second key. The receiver checks the tag before it decrypts, so a changed packet gets one answer, and that tells the attacker nothing. A mode that does both jobs with one key, such as GCM, is called authenticated encryption.',
  ],
  checks: [
    {
      text: 'What does a valid tag tell the receiver?',
      choices: [
        {
          text: 'That nobody else has read the message',
          reply: 'A MAC hides nothing. That is the cipher’s job.',
        },
        {
          text: 'That someone with the key made this very message',
          reply: 'Nobody else can make a tag that fits it.',
        },
        {
          text: 'That the message is new',
          reply:
            'An old message can be sent again with its old tag. Number the messages to stop that.',
        },
      ],
      answer: 1,
    },
    {
      text: 'A sender encrypts with CBC and makes the tag over the ciphertext, but leaves the IV out. What can an attacker do?',
      choices: [
        {
          text: 'Change the first block of the plaintext',
          reply: 'The IV is XORed into it, and nothing checks the IV.',
        },
        { text: 'Nothing', reply: 'The IV is an input to decryption, so it needs protecting too.' },
        { text: 'Read the key', reply: 'No attack here comes near the key.' },
      ],
      answer: 0,
    },
    {
      text: 'Why is it unsafe to send the tag of the plaintext beside the ciphertext?',
      choices: [
        {
          text: 'The tag can be turned back into the key',
          reply: 'HMAC does not give its key away.',
        },
        { text: 'The tag can be forged', reply: 'It is as hard to forge as any other.' },
        {
          text: 'Equal messages get equal tags',
          reply: 'A fresh IV hides a repeat in the ciphertext, and the tag shows it again.',
        },
      ],
      answer: 2,
    },
  ],
  exercise: {
    text: 'A tag is cut to 32 bits. An attacker sends a thousand guesses a second. How long does it take to try every tag? And with 128 bits?',
    answer:
      '2³² ÷ 1,000 ≈ 4.3 million seconds, or 50 days. 128 bits take 2⁹⁶ times as long: about 10²⁸ years.',
  },
  measurement: {
    text: 'Time of CTR with HMAC ÷ time of CTR alone',
    guidance:
      'What lies above 1 is the price of the tag. HMAC-SHA-256 reads every byte once more, and adds a fixed cost to each message.',
  },
  happened: {
    text: 'WEP, the first encryption for Wi-Fi, guarded each packet with a checksum that needed no key. In 2001 Borisov, Goldberg and Wagner showed that anyone could flip bits of a packet and mend the checksum to match, right through the encryption.',
    source: {
      title: 'Security of the WEP algorithm',
      url: 'http://www.isaac.cs.berkeley.edu/isaac/wep-faq.html',
    },
  },
  reading: [
    { title: 'RFC 2104, which defines HMAC', url: 'https://www.rfc-editor.org/rfc/rfc2104' },
    {
      title: 'Bellare and Namprempre on the three orders',
      url: 'https://eprint.iacr.org/2000/025',
    },
    {
      title: 'RFC 7366, which changed the order in TLS',
      url: 'https://www.rfc-editor.org/rfc/rfc7366',
    },
  ],
  labs: ['safe-cookie'],
  teaching: {
    lecturer:
      'Forge an order under a bare hash, and fail under HMAC. Then compare the three orders.',
    students: 'Try to forge an order, and count the kinds of refusal in each order.',
    point: 'A tag needs a key, and is checked before anything is decrypted.',
  },
};
