/** The paper's Tables 1 to 3 and Figures 2 and 3. */
import type { Section } from '#core/document/blocks.ts';
import words from '../../../../../content/studies/aead-anova.md?study';
import { tableOf, type ColumnReader, type DataTable, type Figure } from '#core/document/model.ts';
import { estimateOf, isPresent, valueOf, type Quantity } from '../claims/quantity.ts';
import { introduced } from '../study.ts';
import type { Pairing, Subject } from '../subject.ts';
import { standingsFigure, standingsTable, type Contest, type Measure } from '../standings.ts';
import { CIPHERS, PUBLISHED, rowOf, rowStatistic, SIZES, TASKS } from './design.ts';
import type { Cipher, Task } from './design.ts';

const MEAN: Measure = { label: 'mean', unit: 'ns', best: 'lowest' };
const SD: Measure = { label: 'SD', unit: 'ns', best: 'lowest' };

interface Row {
  cipher: Cipher;
  task: Task;
}

function timeColumn(label: string, read: (row: Row) => Quantity, help?: string): ColumnReader<Row> {
  return [{ label, unit: 'ns', help }, (row) => (isPresent(read(row)) ? valueOf(read(row)) : null)];
}

function rowTable(title: string, subject: Subject): DataTable {
  return tableOf(
    title,
    TASKS.flatMap((task) => CIPHERS.map((cipher): Row => ({ cipher, task }))),
    [
      [{ label: 'Setting' }, ({ task }) => task.label],
      [{ label: 'Cipher' }, ({ cipher }) => cipher],
      ...SIZES.map(({ label }, at) =>
        timeColumn(label, ({ cipher, task }) => rowOf(subject, cipher, task)[at]!),
      ),
      [
        { label: 'Mean', unit: 'ns' },
        ({ cipher, task }) => estimateOf(rowStatistic('mean', subject, cipher, task)),
      ],
      timeColumn(
        'SD',
        ({ cipher, task }) => rowStatistic('sd', subject, cipher, task),
        'The standard deviation of the row’s five times. The paper prints it in ms ÷ 100, as “Std.Dev (%)”.',
      ),
      timeColumn(
        'Standard error',
        ({ cipher, task }) => rowStatistic('se', subject, cipher, task),
        'SD ÷ √5. The paper prints it in ms ÷ 100, as “Error (%)”.',
      ),
    ],
  );
}

function contests(statistic: 'mean' | 'sd'): Contest[] {
  return TASKS.map((task) => ({
    setting: task.label,
    entries: (subject) => CIPHERS.map((cipher) => rowStatistic(statistic, subject, cipher, task)),
  }));
}

export function rowSections(pairing: Pairing): Section[] {
  const { here } = pairing;
  const figures = (statistic: 'mean' | 'sd', name: string, measure: Measure): Figure[] =>
    contests(statistic).map((contest) =>
      standingsFigure(`${name}: ${contest.setting}`, contest, measure, pairing),
    );
  return [
    introduced(words, 'means', [
      figures('mean', 'Mean time', MEAN),
      standingsTable('Mean time over the five sizes', contests('mean'), MEAN, pairing),
    ]),
    introduced(words, 'spreads', [
      figures('sd', 'SD', SD),
      here && rowTable(`Times and row statistics: ${here.label}`, here),
      PUBLISHED.map((subject, at) => rowTable(`Table ${at + 1}: ${subject.label}`, subject)),
      standingsTable('SD over the five sizes', contests('sd'), SD, pairing),
    ]),
  ];
}
