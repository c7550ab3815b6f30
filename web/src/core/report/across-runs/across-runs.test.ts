import { describe, expect, test } from 'vitest';
import { contentsOf, leavesOf } from '#core/document/blocks.ts';
import { expectRelative, seededNormal } from '#core/stats/fixtures.test-support.ts';
import { crossingNs, madeRun } from '#core/run/made-run.test-support.ts';
import { compareCells } from '#core/inference/comparison.ts';
import { distinctRuns } from '#core/run/distinct.ts';
import { anovaOfRuns } from '../analysis/analyze.ts';
import { resultsDocument, shownRuns } from '../results-document.ts';
import { acrossRuns } from './sections.ts';

let made = 0;
const runOf = (slowness, options = {}) =>
  madeRun((where) => slowness * crossingNs(where), { id: `run-${++made}`, ...options });
const firefox = { browser: 'Firefox' };
const textOf = (runs) =>
  leavesOf(resultsDocument([{ name: 'Runs', kind: 'runs', runs }]))
    .flatMap((leaf) => (typeof leaf === 'string' ? leaf : (leaf.lines ?? [])))
    .join(' ');
const tableOf = (runs, title) =>
  contentsOf(acrossRuns(runs).sections).tables.find((table) => table.title.startsWith(title));
const level = (logs) => ({ logMeans: new Map(logs.map((log) => [++made, log])) });

test('Welch’s t agrees with R’s t.test(c(4, 6, 8, 11), c(1, 2, 3))', () => {
  const [{ p, speedup }] = compareCells([[level([1, 2, 3]), level([4, 6, 8, 11])]]);
  expectRelative(p, 0.032454317, 1e-5);
  expectRelative(Math.log(speedup.lower), 0.72938753, 1e-5);
  expectRelative(Math.log(speedup.upper), 9.7706125, 1e-5);
});

describe('the run is the replicate', () => {
  test('one run a level is described and not tested, however many cells agree', () => {
    const runs = [runOf(2, firefox), runOf(1)];
    expect(textOf(runs)).toMatch(
      /Chromium ran at 2\.00× the speed of Firefox, but a single run cannot show/,
    );
    for (const title of ['Overall', 'Each combination']) {
      const { rows, columns } = tableOf(runs, title);
      expect(new Set(rows.map((row) => row.at(-1)))).toEqual(new Set(['not tested']));
      expect(columns.some(({ unit }) => unit === 'p')).toBe(false);
    }
  });

  test('repeats give a verdict', () => {
    const runs = [0.99, 1, 1.01].flatMap((luck) => [runOf(luck), runOf(2 * luck, firefox)]);
    expect(textOf(runs)).toMatch(/Chromium is 2\.00× faster \(1\.9\d–2\.0\d\) than Firefox/);
    expect(tableOf(runs, 'Fastest').rows.map((row) => row[1])).toEqual([
      'lean',
      'lean',
      'bulk',
      'bulk',
    ]);
  });

  test('equal browsers are told apart one time in twenty at most, though each run’s luck is large', () => {
    const normal = seededNormal(5);
    const TRIALS = 400;
    const small = { sizes: [16], workers: 2, roundsPerWorker: 1 };
    let [alarms, covered] = [0, 0];
    for (let trial = 0; trial < TRIALS; trial++) {
      const runs = [1, 2, 3, 4].flatMap(() =>
        [{}, firefox].map((place) => runOf(Math.exp(0.1 * normal()), { ...small, ...place })),
      );
      const [, , , , { lower, upper }, , verdict] = tableOf(runs, 'Overall').rows[0];
      alarms += verdict === 'faster';
      covered += lower <= 1 && 1 <= upper;
    }
    expect(alarms / TRIALS).toBeGreaterThan(0.015);
    expect(alarms / TRIALS).toBeLessThan(0.075);
    expect(covered).toBe(TRIALS - alarms);
  });

  test('the ANOVA has a degree of freedom for each run, not each cell', () => {
    const places = ['Chromium', 'Firefox'].flatMap((browser) =>
      ['Linux', 'Windows'].map((os) => ({ browser, os })),
    );
    const runs = places.flatMap((place, at) => [runOf(1 + at, place), runOf(1.1 + at, place)]);
    const rows = anovaOfRuns(runs).table.rows.map(([term, , df]) => [term, df]);
    expect(rows).toEqual(
      expect.arrayContaining([
        ['browser', 1],
        ['system', 1],
        ['run (block)', 4],
      ]),
    );
    expect(textOf(runs)).not.toMatch(/confounded/);
  });
});

describe('what the runs cannot show', () => {
  test('factors that change together are named, and no others', () => {
    const laptop = { os: 'Windows', device: 'laptop' };
    const runs = [
      runOf(1),
      runOf(2, firefox),
      runOf(3, laptop),
      runOf(4, { ...laptop, ...firefox }),
    ];
    expect(textOf(runs).match(/The [\w ,]+ change together, so they are confounded/g)).toEqual([
      'The system and device change together, so they are confounded',
    ]);
  });

  test('plans that differ are compared on what they share', () => {
    expect(textOf([runOf(1), runOf(3, { ...firefox, sizes: [16] })])).toMatch(
      /3\.00×.*Of the 8 combinations .*, every run timed 2,/,
    );
    const apart = acrossRuns([runOf(1, { sizes: [16] }), runOf(1, { ...firefox, sizes: [32] })]);
    expect(apart.finding.text).toMatch(/no combination of contender and workload in common/);
  });

  test('a Run given twice, even renamed, counts once and is said', () => {
    const [run, other] = [runOf(1), runOf(2, firefox)];
    expect(shownRuns([{ kind: 'runs', runs: [run, { ...run, name: 'Copy' }] }]).runs).toEqual([
      run,
    ]);
    expect(textOf([run, other, run, other])).toMatch(
      /given 2 times and is counted once.*in both runs.*a single run cannot show/,
    );
  });

  test('different Runs under one id are both kept', () => {
    const { runs, notes } = distinctRuns([runOf(1, { id: 'x' }), runOf(2, { id: 'x' })]);
    expect(runs.map(({ id }) => id)).toEqual(['x', 'x-2']);
    expect(notes[0]).toMatch(/different samples/);
  });

  test('a Run without samples is left out by name', () => {
    expect(textOf([runOf(1), runOf(2), runOf(1, { workers: 0, name: 'Stopped' })])).toMatch(
      /no samples: Stopped/,
    );
  });
});
