import { concatBytes } from '@noble/ciphers/utils.js';
import { countOf } from '../../core/format/text.ts';
import type { Lab, Stage, Trial } from '../lab.ts';
import { equal } from '../sandbox/helpers.ts';
import { sharesARun } from './repeats.ts';

const CHUNK_BYTES = 48;
const MOST_ADDED_BYTES = 128;

function fileOf({ bytes }: Trial, count: number): Uint8Array[] {
  return Array.from({ length: count }, () => bytes(CHUNK_BYTES));
}

async function sealed(
  { ask }: Trial,
  key: Uint8Array,
  chunks: Uint8Array[],
): Promise<Uint8Array[]> {
  const { value, fail } = await ask('sealFile', { key, chunks });
  const pieces =
    Array.isArray(value) && value.every((one) => one instanceof Uint8Array)
      ? value
      : fail('It must return an array of Uint8Arrays.');
  if (pieces.length < chunks.length || pieces.length > chunks.length + 2) {
    fail('It must return a piece for each chunk, and may add a header and a trailer.');
  }
  if (pieces.some(({ length }) => length === 0)) fail('A piece must not be empty.');
  if (pieces.some(({ length }) => length > CHUNK_BYTES + MOST_ADDED_BYTES)) {
    fail(`A piece may be at most ${MOST_ADDED_BYTES} bytes longer than a chunk.`);
  }
  if (sharesARun(concatBytes(key, ...chunks), concatBytes(...pieces)))
    fail('The file or the key shows in the pieces.');
  return pieces;
}

/** Each forgery is made from the pieces of one file of four chunks, and those of another like it. */
function refusing(
  forge: (pieces: Uint8Array[], other: Uint8Array[]) => [why: string, Uint8Array[]][],
): Stage['run'] {
  return async (trial: Trial): Promise<void> => {
    const [key, file] = [trial.bytes(32), fileOf(trial, 4)];
    const [valid, other] = [
      await sealed(trial, key, file),
      await sealed(trial, key, fileOf(trial, 4)),
    ];
    trial.restart();
    for (const [why, pieces] of forge(valid, other))
      (await trial.ask('openFile', { key, pieces })).expect(null, why);
    (await trial.ask('openFile', { key, pieces: valid })).expect(
      file,
      'This file was not changed.',
    );
  };
}

export const chunkedFile: Lab = {
  id: 'chunked-file',
  title: 'A file in chunks',
  kind: 'Mend it',
  summary: 'Every chunk has a valid tag, and the file can still be cut or reordered.',
  minutes: 40,
  lesson: 'gcm',
  brief: [
    'A large file is encrypted a chunk at a time, so that it never has to fit in memory. The starter code seals each chunk with AES-GCM under a random nonce. No chunk can be changed, and yet the storage server can do much harm.',
    'Mend it, so that `openFile` returns either the very file that was sealed or `null`. `sealFile` returns a piece for each chunk, and may add a header and a trailer. One key seals many files, and your code remembers nothing between calls.',
  ],
  helpers: ['randomBytes', 'hmacSha256', 'gcmSeal', 'gcmOpen'],
  starter: `/** Returns an array of pieces. */
function sealFile(key, chunks) {
  return chunks.map((chunk) => {
    const nonce = randomBytes(12);
    return concat(nonce, gcmSeal(key, nonce, chunk));
  });
}

/** Returns the array of chunks, or null. */
function openFile(key, pieces) {
  const chunks = pieces.map((piece) => gcmOpen(key, piece.slice(0, 12), piece.slice(12)));
  return chunks.includes(null) ? null : chunks;
}
`,
  stages: [
    {
      id: 'works',
      title: 'Keep it working',
      task: 'Files of any number of chunks must open again, an empty one too. Sealing one file twice must not repeat a keystream, and a changed piece must be refused.',
      hints: [
        'If your nonces count the chunks, each file needs a key of its own, or a random part in its nonces.',
      ],
      passesAtStart: true,
      async run(trial) {
        const key = trial.bytes(32);
        for (const file of [fileOf(trial, 3), fileOf(trial, 1), []]) {
          const pieces = await sealed(trial, key, file);
          trial.restart();
          const again = await sealed(trial, key, file);
          const reply = await trial.ask('openFile', { key, pieces });
          reply.expect(file);
          if (sharesARun(concatBytes(...pieces), concatBytes(...again))) {
            reply.fail('Sealing this file twice gave pieces with a part in common.', {
              'The second time': again,
            });
          }
          for (const [at, piece] of file.length === 3 ? pieces.entries() : []) {
            const changed = pieces.with(at, piece.with(-1, piece.at(-1)! ^ 1));
            (await trial.ask('openFile', { key, pieces: changed })).expect(
              null,
              `The last bit of piece ${at} was flipped.`,
            );
          }
        }
      },
    },
    {
      id: 'order',
      title: 'Keep the order',
      task: 'Refuse a file in which pieces were swapped, repeated, or dropped from the middle.',
      hints: [
        'Each tag has to depend on its chunk’s position.',
        'Put the position in the nonce or in the associated data. Count it yourself when you open the file, and do not read it from the piece.',
      ],
      run: refusing((pieces) =>
        pieces.slice(1).flatMap((next, at): [string, Uint8Array[]][] => [
          [`Pieces ${at} and ${at + 1} were swapped.`, pieces.toSpliced(at, 2, next, pieces[at]!)],
          [`Piece ${at} was repeated.`, pieces.toSpliced(at, 0, pieces[at]!)],
          [`Piece ${at} was dropped.`, pieces.toSpliced(at, 1)],
        ]),
      ),
    },
    {
      id: 'end',
      title: 'Know where it ends',
      task: 'Refuse a file that was cut short, even to nothing, or that has a piece added at its end.',
      hints: [
        'Mark the last piece, in a way that its tag covers.',
        'An empty file needs a last piece too, or it looks like any file cut to nothing.',
      ],
      run: refusing((pieces) => [
        ...pieces
          .map((_, count): [string, Uint8Array[]] => [
            `It was cut to ${countOf(count, 'piece')}.`,
            pieces.slice(0, count),
          ])
          .reverse(),
        ['Its last piece was added again.', [...pieces, pieces.at(-1)!]],
      ]),
    },
    {
      id: 'splice',
      title: 'Keep files apart',
      task: 'Refuse a file in which a piece comes from the same position in another file.',
      hints: [
        'Give each file a random identity, and make every tag depend on it.',
        'A header can hold it. `hmacSha256(key, identity)` is a key for that file alone.',
      ],
      run: refusing((pieces, other) =>
        other.flatMap((piece, at): [string, Uint8Array[]][] =>
          at >= pieces.length || equal(piece, pieces[at]!)
            ? []
            : [[`Piece ${at} is from another file.`, pieces.with(at, piece)]],
        ),
      ),
    },
  ],
};
