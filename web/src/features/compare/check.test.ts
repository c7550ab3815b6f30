import { beforeAll, expect, it } from 'vitest';
import { contentsOf } from '#core/document/blocks.ts';
import { measure } from '#core/measure/measure.ts';
import { simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { makePlan } from '#core/plan/plan.ts';
import { checkRegression } from './check.ts';
import { regressionDocument, regressionFinding } from './wording.ts';

const GATE = { threshold: 0.1, reference: null };
let template;
let serial = 0;
beforeAll(async () => {
  const grid = { implementations: ['rustcrypto', 'webcrypto'], messageBytes: [64, 1024, 4096] };
  template = await measure(
    makePlan([grid], { rounds: 6 }),
    simulatedDevice({ cost: () => 10_000 }),
  );
});

/** A Run for each pace, which scales its every time; `scale` scales each cell's. */
function side(paces, scale = () => 1, environment = {}) {
  return paces.map((pace) => ({
    ...template,
    id: `run-${serial++}`,
    environment: { ...template.environment, ...environment },
    samples: template.samples.map((sample) => ({
      ...sample,
      elapsedNs: sample.elapsedNs * pace * scale(template.cells[sample.cell]),
    })),
  }));
}
const STEADY = [0.99, 1, 1.01];
const oneSlowCell = (cell) =>
  cell.implementation === 'rustcrypto' && cell.messageBytes === 64 ? 1.25 : 1;
const regressions = ({ changes }) => changes.filter(({ verdict }) => verdict === 'regression');

it('finds the one cell that slowed, and leaves the control out', () => {
  const check = checkRegression(side(STEADY), side(STEADY, oneSlowCell), GATE);
  expect(check.failed).toBe(true);
  expect(check.changes).toHaveLength(6);
  expect(regressions(check).map(({ described }) => described.cell.messageBytes)).toEqual([64]);
  expect(regressions(check)[0].slowdown.value).toBeCloseTo(1.25, 10);
  expect(regressionFinding(check)).toBe(
    'Regression: 1 of 6 combinations of contender and workload slowed by more than 10%.',
  );
  expect(contentsOf(regressionDocument(check)).tables[0].rows[0].at(-1)).toBe(
    'REGRESSION, over 10%',
  );
});

it('only reports without a threshold', () => {
  const check = checkRegression(side(STEADY), side(STEADY, oneSlowCell), {
    ...GATE,
    threshold: null,
  });
  expect(check.failed).toBe(false);
  expect(regressionFinding(check)).toBe(
    'Of 6 combinations of contender and workload: 1 slower, 0 faster, 5 unresolved.',
  );
});

it('judges by the spread between runs, however steady the rounds are', () => {
  const check = checkRegression(side([0.8, 1, 1.2]), side([1, 1.25, 1.5]), GATE);
  expect(check.failed).toBe(false);
  expect(regressionFinding(check)).toContain('In 6, such a slowdown is not ruled out');
});

it('cancels a machine’s changing pace against a reference', () => {
  const settings = { ...GATE, reference: 'webcrypto' };
  const check = checkRegression(side([0.8, 1, 1.2]), side([1.4, 2, 3], oneSlowCell), settings);
  expect(check.changes).toHaveLength(3);
  expect(regressions(check).map(({ slowdown }) => slowdown.value.toFixed(6))).toEqual(['1.250000']);
  expect(() => checkRegression(side(STEADY), side(STEADY), { ...GATE, reference: 'x' })).toThrow(
    '"x"',
  );
});

it('needs three distinct runs a side in each shared browser', () => {
  expect(() => checkRegression(side(STEADY), side([1, 1.01]), GATE)).toThrow(
    /NEW has 2; .* at least 3/,
  );
  const [once] = side([1]);
  expect(() => checkRegression([once, once, once], side(STEADY), GATE)).toThrow('1 distinct run');
  const mixed = ['A', 'B', 'C'].flatMap((browser) => side([1], undefined, { browser }));
  expect(() => checkRegression(mixed, mixed, GATE)).toThrow('at least 3');
});

it('never compares one browser with another', () => {
  const other = side(STEADY, () => 2, { browser: 'Other' });
  expect(() => checkRegression(side(STEADY), other, GATE)).toThrow('share no browser');
  const check = checkRegression(side(STEADY), [...side(STEADY), ...other], GATE);
  expect(check.failed).toBe(false);
  expect(check.uncompared.map(({ reason }) => reason)).toEqual(Array(6).fill('Only in NEW.'));
});

it('says when the device changed too', () => {
  const { notes } = checkRegression(
    side(STEADY),
    side(STEADY, undefined, { device: 'Laptop' }),
    GATE,
  );
  expect(notes).toEqual([expect.stringContaining('device changed too (None, then Laptop)')]);
});

it('fails when a cell no longer passes its check', () => {
  const problem = { kind: 'failed', reason: 'Wrong tag.' };
  const broken = side(STEADY).map((run) => ({
    ...run,
    cells: run.cells.with(0, { ...run.cells[0], problem }),
    samples: run.samples.filter(({ cell }) => cell !== 0),
  }));
  const check = checkRegression(side(STEADY), broken, GATE);
  expect(check.failed).toBe(true);
  expect(check.uncompared).toMatchObject([{ reason: 'Failed in NEW: Wrong tag.' }]);
  expect(regressionFinding(check)).toMatch(
    /^1 combination gave a wrong result or could not be timed in NEW\. /,
  );
  expect(checkRegression(broken, side(STEADY), GATE).failed).toBe(false);
});

it('says in its finding that cells went uncompared', () => {
  const base = [...side(STEADY), ...side(STEADY, undefined, { browser: 'Firefox' })];
  const finding = regressionFinding(checkRegression(base, side(STEADY), GATE));
  expect(finding).toMatch(/6 combinations could not be compared\.$/);
});

it('points out runs that stand on both sides', () => {
  const runs = side(STEADY);
  expect(checkRegression(runs, runs, GATE).notes).toEqual([
    'BASE and NEW share 3 runs, which hides any change.',
  ]);
});

it('lists the implementations when the reference is not among them', () => {
  expect(() => checkRegression(side(STEADY), side(STEADY), { ...GATE, reference: 'x' })).toThrow(
    'no "x". They have rustcrypto and webcrypto.',
  );
});
