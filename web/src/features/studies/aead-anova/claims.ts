import { pText, formatValue } from '#core/format/text.ts';
import { AFTER_LOOK_NEED, isHeldToMore } from '#core/report/verdicts.ts';
import { standsOut } from '#core/stats/anova.ts';
import { mean } from '#core/stats/descriptive.ts';
import type { Case } from '../claims/case.ts';
import type { Claim } from '../claims/claim.ts';
import { allBelow, type Condition, type Quantity } from '../claims/quantity.ts';
import type { Subject } from '../subject.ts';
import { CIPHERS, rowOf, rowStatistic, SIZES, TASKS, type Cipher, type Task } from './design.ts';
import {
  cellTimes,
  doubtAboutModel,
  isComplete,
  KEY_SIZE,
  MESSAGE_SIZE,
  tableFour,
  unitOf,
} from './models.ts';

function lowest(winner: Cipher, read: (cipher: Cipher) => Quantity): Condition[] {
  return allBelow([read(winner)], CIPHERS.filter((cipher) => cipher !== winner).map(read));
}

function winnerOf({ way, keyBits }: Task): Cipher {
  return way === 'decrypt' && keyBits === 128 ? 'GCM' : 'GCM-SIV';
}

function steadiestOf(task: Task, os: string | null): Cipher {
  const excepted = task.way === 'encrypt' && task.keyBits === 256;
  return excepted && (os === 'Windows' || os === 'Linux') ? 'GCM' : winnerOf(task);
}

function lowestMean(task: Task, index: number): Claim<Subject> {
  const winner = winnerOf(task);
  return {
    id: index + 1,
    cases: (subject) => [
      {
        label: 'Mean of the five sizes',
        conditions: lowest(winner, (cipher) => rowStatistic('mean', subject, cipher, task)),
      },
    ],
    asides: (subject) =>
      SIZES.map(({ label }, at) => ({
        label,
        conditions: lowest(winner, (cipher) => rowOf(subject, cipher, task)[at]!),
      })),
  };
}

/** The mean time of the cells at the given levels, in ns. */
type MeanAt = (levels: { [KEY_SIZE]?: number; [MESSAGE_SIZE]?: number }) => number;

function affectsTime(term: string, describe: (meanAt: MeanAt) => string): Claim<Subject>['cases'] {
  return (subject): Case[] => {
    if (!isComplete(subject)) return [];
    const times = cellTimes(subject);
    const meanAt: MeanAt = (wanted) => {
      const own = times.filter(({ levels }) =>
        Object.entries(wanted).every(([name, level]) => levels[name] === level),
      );
      return mean(own.map(({ value }) => value)) * unitOf(subject).ns;
    };
    const effect = tableFour(subject).terms.find((own) => own.term === term)!;
    const { f, p } = effect;
    const result =
      p !== null
        ? `F = ${formatValue(f!, 'number')}, ${pText(p)}${isHeldToMore(effect) ? `; ${AFTER_LOOK_NEED}` : ''}.`
        : 'There is no variation between independent repeats to test it against.';
    const outcome = standsOut(effect) ? 'holds' : 'unresolved';
    const doubts = outcome === 'unresolved' && subject.run ? [doubtAboutModel(subject)] : [];
    return [{ label: 'Two-way ANOVA', outcome, doubts, note: `${result} ${describe(meanAt)}` }];
  };
}

function keyGap(meanAt: MeanAt, levels: Parameters<MeanAt>[0] = {}): string {
  const gapNs = meanAt({ ...levels, [KEY_SIZE]: 256 }) - meanAt({ ...levels, [KEY_SIZE]: 128 });
  return formatValue(gapNs, 'ns');
}

export const CLAIMS: Claim<Subject>[] = [
  ...TASKS.map(lowestMean),
  {
    id: 5,
    cases: affectsTime(
      KEY_SIZE,
      (meanAt) => `On average, a 256-bit key adds ${keyGap(meanAt)} to a 128-bit key’s time.`,
    ),
  },
  {
    id: 6,
    cases: affectsTime(MESSAGE_SIZE, (meanAt) => {
      const ratio = meanAt({ [MESSAGE_SIZE]: 8192 }) / meanAt({ [MESSAGE_SIZE]: 128 });
      return `The longest message takes ${formatValue(ratio, 'ratio')} as long as the shortest.`;
    }),
  },
  {
    id: 7,
    cases: affectsTime(`${KEY_SIZE}:${MESSAGE_SIZE}`, (meanAt) => {
      const [short, long] = [128, 8192].map((bits) => keyGap(meanAt, { [MESSAGE_SIZE]: bits }));
      return `A 256-bit key adds ${short} to the shortest message and ${long} to the longest.`;
    }),
  },
  {
    id: 8,
    cases: (subject) =>
      TASKS.map((task) => ({
        label: `SD, ${task.label}`,
        conditions: lowest(steadiestOf(task, subject.os), (cipher) =>
          rowStatistic('sd', subject, cipher, task),
        ),
      })),
  },
];
