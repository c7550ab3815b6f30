import type { Lesson } from '../lesson.ts';

export const paddingOracle: Lesson = {
  id: 'padding-oracle',
  title: 'Padding oracle',
  summary: 'Read a whole message from a service that only ever says “bad padding”.',
  minutes: 12,
  needs: ['mac'],
  prediction: {
    text: 'A service decrypts any CBC message and says only whether its padding was valid. About how many questions does it take to read one 16-byte block?',
    choices: ['About 16', 'About 2,000', 'About 2⁶⁴', 'It cannot be done without the key'],
    answer: 1,
  },
  activities: [
    { id: 'one-byte', title: 'One byte by hand' },
    { id: 'recover', title: 'The whole message' },
    { id: 'authenticate', title: 'Add a tag' },
  ],
  explanation: [
    'CBC decrypts a block and XORs it with the block before, which the sender of a query chooses. When the service accepts, the last byte has almost certainly become 01. Then the real byte is 01 ⊕ your byte ⊕ the byte that you replaced.',
    'Knowing that byte, you set it to 02 and search the one before for 02 02, and so on. Each byte takes about 128 queries on average, so a block takes about 2,000. AES is never attacked, and the key is never found.',
    'Hiding the error message is not enough: the time that a refusal takes can give the same answer. The fix is to check a tag over the IV and ciphertext before decrypting. Every changed message then gets the same refusal.',
  ],
  checks: [
    {
      text: 'Which change stops the attack?',
      choices: [
        {
          text: 'Use AES-256',
          reply: 'The attack never touches the key; it takes the same queries.',
        },
        {
          text: 'Check a tag over the IV and ciphertext first',
          reply: 'A changed message is refused before its padding is looked at.',
        },
        {
          text: 'Use a fresh random IV for each message',
          reply: 'The toy service does. The attacker supplies the IV of each query.',
        },
        {
          text: 'Check the padding, then a tag over the plaintext',
          reply:
            'Bad padding and a bad tag then fail differently, if only in timing. TLS fell to this.',
        },
      ],
      answer: 1,
    },
    {
      text: 'The service accepts your query. What has the last byte of the block almost certainly decrypted to?',
      choices: [
        { text: '00', reply: 'No valid padding ends in 00.' },
        {
          text: '01',
          reply:
            'One byte of 01 is valid whatever comes before it. A longer padding needs luck in other bytes too.',
        },
        { text: '10', reply: 'That needs all sixteen bytes to be 10.' },
      ],
      answer: 1,
    },
    {
      text: 'A 16-byte block takes about 2,000 queries. About how many does a message of ten blocks take?',
      choices: [
        { text: '20,000', reply: 'Each block is attacked alone, behind the block before it.' },
        { text: 'Four million', reply: 'The blocks do not multiply each other’s cost.' },
        {
          text: '2,000 to the power of ten',
          reply: 'That would be so only if all had to be guessed at once.',
        },
      ],
      answer: 0,
    },
  ],
  exercise: {
    text: 'The block before the target ends in hex 5c. You replace that byte with 3c, and the service accepts the padding as 01. What is the last byte of the real plaintext?',
    answer: '01 ⊕ 3c ⊕ 5c = 61, the letter “a”.',
  },
  measurement: {
    text: 'Time to open a GCM message ÷ time to decrypt a CBC one',
    guidance:
      'Either may win. Set the difference, per message, against losing the whole plaintext.',
  },
  happened: {
    text: 'In 2010 Juliano Rizzo and Thai Duong showed that web sites built on ASP.NET answered bad padding with an error of its own. That was enough to decrypt and forge their cookies, and even to download their configuration files. Microsoft issued an emergency update.',
    source: { title: 'CVE-2010-3332', url: 'https://nvd.nist.gov/vuln/detail/CVE-2010-3332' },
  },
  reading: [
    {
      title: 'Vaudenay: Security flaws induced by CBC padding',
      url: 'https://www.iacr.org/archive/eurocrypt2002/23320530/cbc02_e02d.pdf',
    },
    { title: 'RFC 7457: known attacks on TLS', url: 'https://www.rfc-editor.org/rfc/rfc7457' },
  ],
  labs: ['padding-oracle'],
  teaching: {
    lecturer:
      'Find one byte with the slider, let the class work out its value, then run the whole attack.',
    students: 'Recover a secret of their own, then watch the attack fail against a tag.',
    point: 'Even a yes or a no can give a whole message away.',
  },
};
