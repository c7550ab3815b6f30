import { expect, test } from 'vitest';
import { formatTableValue } from '#core/document/model.ts';
import { madeRun } from '#core/run/made-run.test-support.ts';
import { matrixTable, pairsTable } from './verdicts.ts';
import { buildReport } from './report.ts';

const workloadOf = (ns, implementations) =>
  buildReport(madeRun(ns, { implementations, sizes: [16] })).headline;

test('gives every verdict, and mirrors each across the diagonal', () => {
  const sway = (worker, by) => (worker % 2 ? by : 1 / by);
  const ns = ({ implementation, worker }) =>
    ({ a: 100, twin: 100.1 * sway(worker, 1.01), wild: 110 * sway(worker, 1.3), slow: 400 })[
      implementation
    ];
  const { columns, rows } = matrixTable(workloadOf(ns, ['slow', 'wild', 'twin', 'a']));
  expect(columns.slice(1).map(({ label }) => label)).toEqual(['a', 'twin', 'wild', 'slow']);
  const texts = rows.map((row) => row.map((value) => value && formatTableValue(value, {})));
  expect(rows[0].slice(2).map(({ verdict }) => verdict)).toEqual([
    'equivalent',
    'unresolved',
    'faster',
  ]);
  expect(texts[0]).toEqual([
    'a',
    null,
    expect.stringMatching(/^equivalent within ±1\.3%: 1\.00×/),
    expect.stringMatching(/^unresolved: 1\.10×/),
    'faster: 4.00× (4.00–4.00)',
  ]);
  expect(texts[3][1]).toBe('slower: 0.250× (0.250–0.250)');
});

test('says when it leaves contenders out, and lists every pair elsewhere', () => {
  const names = Array.from({ length: 10 }, (_, at) => String(at + 1));
  const workload = workloadOf(({ implementation }) => 100 * Number(implementation), names);
  expect(matrixTable(workload).notes[0]).toMatch(/fastest 8 of 10/);
  expect(pairsTable(workload).rows).toHaveLength(45);
});
