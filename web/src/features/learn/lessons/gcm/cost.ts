import { pointAt, type XyFigure, tableOf } from '#core/document/model.ts';
import type { Report } from '#core/report/report.ts';
import { THROUGHPUT_COLUMN } from '#core/report/tables.ts';
import { findCell, lessonPlan, prices, type Cost, type Subject } from '../../cost.ts';
import { STRATEGIES, tableBytes, type Strategy } from './tables.ts';

const NO_TABLE = STRATEGIES[0]!;
const LARGEST = STRATEGIES.at(-1)!;
const RUSTCRYPTO: Strategy = {
  ...NO_TABLE,
  implementation: 'rustcrypto',
  name: 'No table (RustCrypto)',
};

function hashing({ implementation, name, tables }: Strategy): Subject {
  const label = tables === 0 ? 'GHASH with no table' : `GHASH with ${name} of tables`;
  return { name: label, implementation, direction: 'encrypt' };
}

function memoryFigure(report: Report): XyFigure {
  const timed = [...STRATEGIES, RUSTCRYPTO].flatMap((strategy) => {
    const { implementation } = strategy;
    const speed = findCell(report, { implementation, direction: 'encrypt' })?.throughput;
    const setup = findCell(report, { implementation, direction: 'key-setup' })?.time ?? null;
    return speed ? [{ strategy, speed, setup }] : [];
  });
  const title = 'Memory against speed';
  return {
    kind: 'xy',
    title,
    caption: 'GHASH alone, on 16 KiB. Higher is faster. Whiskers are 95% intervals.',
    x: { label: 'Tables for each key', unit: 'bytes', scale: 'log' },
    y: { label: 'Throughput', unit: 'MB/s', scale: 'linear' },
    series: timed.map(({ strategy, speed }) => ({
      label: strategy.name,
      identity: strategy.implementation,
      mark: 'points',
      points: [pointAt(tableBytes(strategy), speed)],
    })),
    table: tableOf('What each strategy costs', timed, [
      [{ label: 'Tables' }, ({ strategy }) => strategy.name],
      [THROUGHPUT_COLUMN, ({ speed }) => speed],
      [{ label: 'Set-up for each key', unit: 'ns' }, ({ setup }) => setup],
    ]),
  };
}

export const cost: Cost = {
  plan: lessonPlan(
    {
      ciphers: ['ghash'],
      implementations: STRATEGIES.map(({ implementation }) => implementation),
      directions: ['encrypt', 'key-setup'],
    },
    { ciphers: ['ghash'] },
  ),
  read(report) {
    const figure = memoryFigure(report);
    const sentences = prices(report, [
      [hashing(NO_TABLE), hashing(LARGEST)],
      [
        { name: 'RustCrypto’s constant-time GHASH', implementation: 'rustcrypto' },
        hashing(LARGEST),
      ],
    ]);
    return [sentences, figure, figure.table];
  },
};
