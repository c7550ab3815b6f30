import { expect, test } from 'vitest';
import { contentsOf } from '#core/document/blocks.ts';
import { runsToJson } from '#core/run/run.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { reportContents } from '#core/export/html/contents.ts';
import { measure } from '#core/measure/measure.ts';
import { normalSource, simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { planFromOptions, planToOptions } from '#core/plan/options.ts';
import { parseRuns } from '#core/run/run-file.ts';
import { leakResultText, leakSection } from './leaks.ts';
import { buildReport } from './report.ts';

const OPTIONS = { direction: 'leak', impl: 'rustcrypto,noble', rounds: '12' };

/** noble takes `onZeros` times as long on zeros. Each cell has its own luck in each worker. */
function leakRun(seed, onZeros = 1, options = {}, ofControl = 1) {
  const normal = normalSource(seed);
  const luck = new Map();
  function cost({ implementation, direction, control }, { worker }) {
    const key = [implementation, direction, control, worker.number].join();
    if (!luck.has(key)) luck.set(key, Math.exp(0.005 * normal()));
    const leaks = implementation === 'noble' && direction === 'leak-zero-data';
    return 100_000 * luck.get(key) * (leaks ? onZeros : 1) * (control ? ofControl : 1);
  }
  const plan = planFromOptions({ ...OPTIONS, ...options, seed: String(seed) }, CATALOG);
  return measure(plan, simulatedDevice({ cost }));
}

test('5% less work on zeros is found, sized and pictured, after being stored', async () => {
  const [run] = parseRuns(runsToJson([await leakRun(1, 0.95)]));
  const { leaks, summary, workloads } = buildReport(run);
  const found = leaks.filter(({ isFound }) => isFound);
  expect([run.version, leaks.length, workloads.length]).toEqual([3, 6, 0]);
  expect(found).toMatchObject([{ test: 'data', a: { cell: { implementation: 'noble' } } }]);
  expect(Math.abs(found[0].speedup.value - 1 / 0.95)).toBeLessThan(0.01);
  expect(summary[0]).toBe('Timing depends on the data in noble.');
  expect(summary.at(-1)).toMatch(
    /^No timing leak was found in RustCrypto: .* is within [\d.]+%\.$/,
  );
  const [{ series }] = contentsOf(leakSection(leaks)).figures;
  const centre = ({ points }) => points.reduce((all, { x, y }) => all + x * y, 0) / 12;
  expect(series.map(({ label }) => label)).toEqual(['all-zero data', 'random data']);
  expect(Math.abs(centre(series[0]) / 95_000 - 1)).toBeLessThan(0.01);
});

test('sound code has a finding in about 1 run in 20, and is never called constant-time', async () => {
  let flagged = 0;
  for (let seed = 1; seed <= 400; seed++) {
    const { leaks, summary } = buildReport(await leakRun(seed, 1, { rounds: '6' }));
    flagged += Number(leaks.some(({ isFound }) => isFound));
    expect(JSON.stringify([summary, leakSection(leaks)])).not.toMatch(/constant.time/i);
  }
  // A true rate of 5% gives 29 or fewer 98 times in 100.
  expect(flagged).toBeLessThan(30);
});

test('a control that differs leaves no verdict, except on an effect far beyond it', async () => {
  const [near, far] = [
    buildReport(await leakRun(1, 0.95, {}, 1.04)),
    buildReport(await leakRun(1, 0.1, {}, 1.04)),
  ];
  expect(near.leaks.map(leakResultText)).toEqual(
    Array(6).fill('no verdict, as the control differed'),
  );
  expect(near.summary).toEqual([expect.stringMatching(/^This run gives no verdict.* 1\.04\d?×/)]);
  expect(far.leaks.filter(({ isFound }) => isFound)).toMatchObject([{ test: 'data' }]);
  expect(far.summary.at(-1)).toMatch(/^The other tests give no verdict/);
});

test('one worker tests nothing', async () => {
  const { summary, leaks } = buildReport(await leakRun(1, 0.5, { rounds: '1' }));
  expect(summary).toEqual([
    'Testing for a timing leak needs at least two workers, so run more rounds.',
  ]);
  expect(leaks.some(({ isFound }) => isFound)).toBe(false);
});

test('a cipher with no tag gets the other two tests, and its plan goes back into a link', async () => {
  const run = await leakRun(1, 1, { cipher: 'aes-ctr', impl: 'noble' });
  expect(buildReport(run).leaks.map((leak) => leak.test)).toEqual(['data', 'key']);
  expect(run.notes).toEqual(['AES-CTR has no tag to compare.']);
  expect(planToOptions(run.plan).direction).toBe('leak');
});

test.each([1, 3])('a report of %i such runs has the finding and the table', async (count) => {
  const runs = [];
  for (let seed = 1; seed <= count; seed++) runs.push(await leakRun(seed, 0.5));
  const [finding, ...sections] = reportContents(
    [{ name: 'runs', kind: 'runs', runs }],
    {},
  ).document;
  expect(finding.text).toBe('Timing depends on the data in noble.');
  expect(sections.map(({ title }) => title)).toContain('Who leaks?');
});
