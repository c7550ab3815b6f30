/** Runs the very scripts that a report holds, whose linear algebra is R's and NumPy's. */
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readDataset } from '#core/import/read-dataset.ts';
import { poolRuns } from '#core/inference/pooled-runs.ts';
import { compareWithin, rankWorkloads, timedCells } from '#core/inference/results.ts';
import { analyze } from '#core/report/analysis/analyze.ts';
import { madeRun } from '#core/run/made-run.test-support.ts';
import { expectRelative, seededNormal } from '#core/stats/fixtures.test-support.ts';
import { reportContents } from '../html/contents.ts';

const normal = seededNormal(8);
const noisy = ({ implementation }) =>
  100 * Math.exp((implementation === 'a' ? 0.2 : 0.02) * normal());
const PLAN = { implementations: ['a', 'b', 'c'], sizes: [16, 256, 4096] };
const runsOf = (browsers) =>
  browsers.map((browser, id) => madeRun(noisy, { ...PLAN, browser, id: `r${id}` }));
const withGap = (run) => ({ ...run, samples: run.samples.filter(({ cell }) => cell !== 4) });
const CASES = [
  [runsOf(['X']).map(withGap), { type: 2 }],
  [
    runsOf(['X', 'X', 'Y', 'Y', 'Y', 'Y']).map((run, at) => (at < 2 ? withGap(run) : run)),
    { type: 2 },
  ],
  [runsOf(['X', 'X', 'X', 'Y', 'Y', 'Y', 'Y']), { type: 3, blocks: ['message_bytes'] }],
];

const HAS_PACKAGES = 'import importlib.util as u; assert u.find_spec("statsmodels")';
const works = (program, ...args) => spawnSync(program, args).status === 0;
const INTERPRETERS = {
  r: ['Rscript'].find((program) => works(program, '--version')),
  python: ['python3', '/usr/bin/python3'].find((program) => works(program, '-c', HAS_PACKAGES)),
};

test.for(['r', 'python'])('the script in %s gives the product’s p-values', (language, { skip }) => {
  const program = INTERPRETERS[language];
  if (!program) skip(`it needs ${language === 'r' ? 'R' : 'Python with statsmodels'}`);
  const cwd = mkdtempSync(join(tmpdir(), 'scripts-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [runs, choices] of CASES) {
    const sources = [{ name: 'runs', kind: 'runs', runs }];
    const { scripts, attachments } = reportContents(sources, choices);
    for (const { name, text } of [...attachments, { name: 'script', text: scripts[language] }]) {
      writeFileSync(join(cwd, name), text);
    }
    const lines = execFileSync(program, ['script'], { cwd, encoding: 'utf8' })
      .trim()
      .split(/\s*\n/);
    const lastNumber = (line) => Number(line.split(' ').at(-1));

    const { terms } = analyze(readDataset(sources), choices).anova;
    for (const { term, p } of terms.filter(
      ({ term, df }) => df > 0 && term !== 'worker' && term !== 'run_id',
    )) {
      expectRelative(lastNumber(lines.find((line) => line.startsWith(`${term} `))), p, 1e-5);
    }

    const places =
      runs.length > 1
        ? poolRuns(runs).settings.map(({ cells }) => [...cells.values()])
        : [timedCells(runs[0])];
    const verdicts = places.flatMap((cells) => rankWorkloads(cells).flatMap(compareWithin));
    const printed = lines.filter((line) => line.includes(' p = ')).map(lastNumber);
    const ascending = (values) => values.toSorted((a, b) => a - b);
    expect(ascending(printed)).toEqual(
      ascending(verdicts.map(({ p }) => p)).map((p) => expect.closeTo(p, 6)),
    );
  }
});
