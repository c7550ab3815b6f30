/** What the labs that measure call, and how they judge the times. */
import { ghash } from '@noble/ciphers/_polyval.js';
import type { Bytes } from '../core/catalog/engine.ts';
import { tableOf, type DataTable } from '../core/document/model.ts';
import { formatBytes, formatEstimate } from '../core/format/text.ts';
import { compareCells } from '../core/inference/comparison.ts';
import { leaksAmong } from '../core/inference/leaks.ts';
import type { CellResult } from '../core/inference/results.ts';
import { FRESH_WORKERS } from '../core/plan/limits.ts';
import type { Cell, Grid } from '../core/plan/plan.ts';
import { leakResultText } from '../core/report/leaks.ts';
import { THROUGHPUT_COLUMN, TIME_COLUMN } from '../core/report/tables.ts';
import { GHASH_RACE } from './exercises/fast-ghash.ts';
import { TAG_RACE } from './exercises/tag-comparison.ts';
import { equal } from './sandbox/helpers.ts';
import type { Student } from './sandbox/student.ts';

export const ENTRANTS = { yours: 'Your code', starter: 'The starter code' };

/** A batch's time includes a message to the sandbox and back, so it must be much longer than that. */
export const BATCH_MS = 8;

export interface Result {
  sentence: string;
  table: DataTable;
  /** Null where the code passed. */
  failure: string | null;
  /** It failed by more than noise could explain. */
  isFarOff?: boolean;
}

/** Makes `times` calls, and gives the check of their result, which is not timed. */
export type Calls = (times: number) => Promise<() => boolean>;

interface Contest {
  cipher: string;
  grids(libraries: string[]): Partial<Grid>[];
  callsFor(student: Student, cell: Cell, bytes: (count: number) => Bytes): Calls;
  judge(cells: CellResult[]): Result;
}

function cellOf(cells: CellResult[], implementation: string): CellResult {
  return cells.findLast(({ cell }) => cell.implementation === implementation)!;
}

export const GHASH: Contest = {
  cipher: 'ghash',
  grids: (libraries) => [
    {
      implementations: [...Object.keys(ENTRANTS), ...libraries],
      messageBytes: [GHASH_RACE.messageBytes],
      scopes: ['with-key-setup'],
    },
  ],
  // Each result is the next call's key, so no call can be skipped or worked out ahead.
  callsFor(student, { messageBytes }, bytes) {
    const data = bytes(messageBytes);
    return async (times) => {
      let key: Uint8Array = bytes(16);
      const result = await student.call('ghash', [key, data], { times, chains: true });
      return () => {
        for (let done = 0; done < times; done++) key = ghash(data, key);
        return result instanceof Uint8Array && equal(result, key);
      };
    };
  },
  judge(cells) {
    const { speedup } = compareCells([[cellOf(cells, 'yours'), cellOf(cells, 'starter')]])[0]!;
    const sentence = `Your code runs at ${formatEstimate(speedup, 'ratio')} the speed of the starter code.`;
    const table = tableOf(
      `GHASH of ${formatBytes(GHASH_RACE.messageBytes)}, with a new key each time`,
      cells.toSorted((a, b) => a.time.value - b.time.value),
      [
        [{ label: 'Code' }, ({ label }) => label],
        [THROUGHPUT_COLUMN, ({ throughput }) => throughput],
        [TIME_COLUMN, ({ time }) => time],
      ],
      [
        `Your code and the starter code run in a sandbox. Their times include one message to it and back for each batch of calls, and a batch lasts at least ${BATCH_MS} ms.`,
      ],
    );
    const passes = speedup.value >= GHASH_RACE.passingRatio;
    return {
      sentence,
      table,
      failure: passes ? null : `${sentence} The stage passes from ${GHASH_RACE.passingRatio}×.`,
      isFarOff: speedup.value < GHASH_RACE.passingRatio / 3,
    };
  },
};

export const TAG_COMPARISON: Contest = {
  cipher: 'aes-gcm',
  grids: () => [
    { implementations: ['yours'], directions: ['leak-first-byte', 'leak-last-byte'] },
    { implementations: ['starter'], directions: ['leak-last-byte'] },
  ],
  callsFor(student, { direction }, bytes) {
    const wrongAt = direction === 'leak-first-byte' ? 0 : TAG_RACE.tagBytes - 1;
    return async (times) => {
      const tag = bytes(TAG_RACE.tagBytes);
      const result = await student.call('tagsMatch', [tag, tag.with(wrongAt, tag[wrongAt]! ^ 1)], {
        times,
      });
      return () => result === false;
    };
  },
  judge(cells) {
    const [leak] = leaksAmong(cells);
    const { speedup, isFound, within, b: last } = leak!;
    const sentence =
      `A tag that is wrong in its last byte takes ${formatEstimate(speedup, 'ratio')} as long as one that is ` +
      `wrong in its first. The timing test says: ${leakResultText(leak!)}.`;
    const table = tableOf('Time to refuse a tag', cells, [
      [{ label: 'Code' }, ({ label }) => label],
      [
        { label: 'Wrong byte' },
        ({ cell }) => (cell.direction === 'leak-first-byte' ? 'first' : 'last'),
      ],
      [TIME_COLUMN, ({ time }) => time],
    ]);
    const isLarge = Math.max(speedup.value, 1 / speedup.value) > TAG_RACE.toleratedRatio;
    // A quick race has too few workers to show a leak, so there a large ratio is enough to go on to a full one.
    const isQuick = last.logMeans.size < FRESH_WORKERS;
    if (isLarge && (isFound || isQuick || within === null))
      return { sentence, table, failure: sentence };
    const slowdown = last.time.value / cellOf(cells, 'starter').time.value;
    const drowned = `It takes ${Math.round(slowdown)} times as long as the starter code. Extra work hides a leak from this test, but not from a patient attacker.`;
    return { sentence, table, failure: slowdown > TAG_RACE.toleratedSlowdown ? drowned : null };
  },
};
