import type { Lesson } from '../lesson.ts';

export const gcm: Lesson = {
  id: 'gcm',
  title: 'Inside GCM',
  summary: 'Build a tag from a counter and a hash, and see what fast table lookups give away.',
  minutes: 10,
  needs: ['mac', 'polynomials'],
  prediction: {
    text: 'To make its tags, fast GCM software looks up values in secret tables. Another program cannot read them, but can tell which parts of them were used. What can it learn?',
    choices: ['Nothing', 'Only the message’s length', 'The hash key', 'The AES key'],
    answer: 2,
  },
  activities: [
    { id: 'parts', title: 'Counter, hash, tag' },
    { id: 'lookup', title: 'A leak, with four bits' },
    { id: 'tables', title: 'The leak at full size' },
  ],
  explanation: [
    'GCM encrypts in counter mode. GHASH then folds the header, the ciphertext and their lengths into one block: XOR in a block, multiply by the hash key H, repeat. H is AES of the zero block. The hash, masked with one more block of keystream, is the tag.',
    'WebAssembly, the compiled code that this page runs, has no instruction for this multiplication, so fast code stores multiples of H. Larger tables mean less work for each block, but more memory and more set-up for each key.',
    'The entry that is read depends on H, and a read leaves a trace in the processor’s cache. Whoever learns H can change any message that they see and mend its tag, though they cannot decrypt it. A real observer sees far less than this model and needs many more messages. Constant-time code leaves no such trace: none of its addresses or branches depends on a secret.',
  ],
  checks: [
    {
      text: 'A server keeps a GCM key for each of 100,000 clients. What is the trouble with 64 KiB tables?',
      choices: [
        {
          text: 'They take about 6.6 GB, far more than any cache',
          reply: 'Each key has its own H, and so its own tables: 100,000 × 65,536 bytes.',
        },
        {
          text: 'They give different tags',
          reply: 'All five strategies compute the same product.',
        },
        {
          text: 'None: all clients share them',
          reply: 'They hold multiples of H, which depends on the key.',
        },
        {
          text: 'They must be rebuilt for each message',
          reply: 'H depends on the key alone, so they last as long as the key.',
        },
      ],
      answer: 0,
    },
    {
      text: 'An attacker changes the header, which GCM does not encrypt. What happens?',
      choices: [
        {
          text: 'The receiver gets the changed header',
          reply: 'The header is hashed with the ciphertext, so the tag covers it.',
        },
        {
          text: 'The receiver refuses the message',
          reply: 'The hash changes, and the tag no longer matches.',
        },
        {
          text: 'The message decrypts to noise',
          reply: 'The keystream does not depend on the header.',
        },
      ],
      answer: 1,
    },
    {
      text: 'An attacker learns H, but not the AES key. What can they do?',
      choices: [
        { text: 'Read messages', reply: 'The keystream comes from AES, which needs its key.' },
        {
          text: 'Work out the AES key',
          reply: 'H is AES of the zero block, and AES does not give its key away.',
        },
        {
          text: 'Change a message and mend its tag',
          reply: 'They work out the old hash and the new one, and XOR both into the tag.',
        },
      ],
      answer: 2,
    },
  ],
  exercise: {
    text: 'GCM seals a 40-byte message with a 10-byte header. H is already known. How many AES calls and how many multiplications by H does it take?',
    answer:
      'Four AES calls: three for the keystream and one for the mask. Five multiplications: one header block, three ciphertext blocks and the lengths.',
  },
  measurement: {
    text: 'Time of GHASH with no table ÷ time with 64 KiB of tables',
    guidance:
      'What lies above 1 is the price of the simplest constant-time code; compare RustCrypto’s. Ask for the set-up times too: a table must be built before it helps.',
  },
  happened: {
    text: 'Tables have leaked from shipped code. In 2018 Lapid and Wool recovered AES-GCM keys from the protected part of a Samsung phone’s processor, by watching which cache lines were read. Their target was the tables of AES itself, which leak just as GHASH’s do.',
    source: {
      title:
        'Lapid and Wool: Cache attacks on the ARM TrustZone implementations of AES-256 and AES-256-GCM',
      url: 'https://eprint.iacr.org/2018/621',
    },
  },
  reading: [
    { title: 'NIST SP 800-38D, which defines GCM', url: 'https://doi.org/10.6028/NIST.SP.800-38D' },
    {
      title: 'Käsper and Schwabe: Faster and timing-attack resistant AES-GCM',
      url: 'https://eprint.iacr.org/2009/129',
    },
  ],
  labs: ['ghash', 'chunked-file'],
  teaching: {
    lecturer:
      'Follow one message through the counter, the hash and the tag. Then play the neighbour with four bits.',
    students: 'Load the standard’s example, and solve for H from the cache lines.',
    point: 'GCM is counter mode plus a masked polynomial hash.',
  },
};
