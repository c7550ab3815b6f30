import type { Lab } from '../lab.ts';

/** The margins are wide, so that a few seconds on a busy machine can settle them. */
export const TAG_RACE = { tagBytes: 64, toleratedRatio: 1.5, toleratedSlowdown: 10 };

export const tagComparison: Lab = {
  id: 'tag-comparison',
  title: 'Compare tags without leaking',
  kind: 'Measure it',
  summary: 'Make a comparison take the same time wherever a forgery goes wrong.',
  minutes: 20,
  lesson: 'timing-leaks',
  brief: [
    'A server compares the tag that it worked out with the one that it was sent, and stops at the first byte that differs. So a refusal takes longer the more bytes were right, and an attacker can find a valid tag one byte at a time.',
    `Your function is put through this site’s own timing test, on tags of ${TAG_RACE.tagBytes} bytes. A tag that is wrong in its first byte takes turns with one that is wrong in its last.`,
  ],
  helpers: [],
  starter: `/** Returns true if the two are the same, and false otherwise. Their lengths are no secret. */
function tagsMatch(expected, received) {
  for (let i = 0; i < received.length; i++) {
    if (expected[i] !== received[i]) return false;
  }
  return true;
}
`,
  stages: [
    {
      id: 'right',
      title: 'Give the right answer',
      task: '`tagsMatch(expected, received)` must return `true` only for the very same bytes. The starter code has a fault here too.',
      hints: ['What does it say of an empty tag?', 'Two differences must not cancel each other.'],
      async run({ bytes, ask }) {
        const expected = bytes(TAG_RACE.tagBytes);
        expected[1] = expected[0]! ^ 0x55;
        const check = async (received: Uint8Array, why: string): Promise<void> =>
          (await ask('tagsMatch', { expected, received })).expect(false, why);
        (await ask('tagsMatch', { expected, received: expected })).expect(true);
        for (const [at, byte] of expected.entries()) {
          for (const other of [byte ^ (1 << (at % 8)), (byte + 1) % 256, (byte + 255) % 256])
            await check(expected.with(at, other), `Byte ${at} differs.`);
        }
        await check(
          expected.map((byte, at) => (at < 2 ? byte ^ 0x80 : byte)),
          'Two bytes differ in the same bit.',
        );
        await check(expected.with(0, expected[1]!).with(1, expected[0]!), 'Two bytes are swapped.');
        await check(expected.slice(0, 8), 'It is too short.');
        await check(new Uint8Array(), 'It is empty.');
        await check(Uint8Array.of(...expected, 0), 'It is too long.');
      },
    },
    {
      id: 'timing',
      title: 'Pass the timing test',
      task: `Make its time independent of where the tags differ. It passes once neither kind of forgery can take over ${TAG_RACE.toleratedRatio} times as long as the other, as far as the timings show. Passing is no proof that code is constant-time.`,
      hints: [
        'Read every byte, whatever you have seen so far. `&&` and `every` stop early too.',
        'XOR each pair of bytes, and OR the results into one number. Look at it only at the end.',
      ],
      isTimed: true,
      run: ({ race }) => race('tag-comparison'),
    },
  ],
};
