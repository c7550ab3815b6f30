import type { Exercise } from '../lab.ts';

/** The margins are wide, so that a few seconds on a busy machine can settle them. */
export const TAG_RACE = { tagBytes: 64, toleratedRatio: 1.5, toleratedSlowdown: 10 };

export const tagComparison: Exercise = {
  helpers: [],
  stages: [
    {
      id: 'right',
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
      isTimed: true,
      run: ({ race }) => race('tag-comparison'),
    },
  ],
};
