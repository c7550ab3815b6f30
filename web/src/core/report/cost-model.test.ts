import { describe, expect, test } from 'vitest';
import { contentsOf } from '#core/document/blocks.ts';
import { expectRelative, seededNormal } from '#core/stats/fixtures.test-support.ts';
import { crossingNs, madeRun } from '#core/run/made-run.test-support.ts';
import { buildReport } from './report.ts';
import { crossoverOf, fitCost } from '#core/inference/cost-fit.ts';
import { costSection } from './cost-model.ts';

const SIZES = [16, 256, 4096, 65_536];

function fitOf(ns, { sizes = SIZES, workers = 6 } = {}) {
  const logs = (bytes) => Array.from({ length: workers }, (_, id) => [id, Math.log(ns(bytes, id))]);
  return fitCost(
    sizes.map((bytes) => ({ cell: { messageBytes: bytes }, logMeans: new Map(logs(bytes)) })),
  );
}

const covers = ({ lower, upper }, truth) => lower <= truth && truth <= upper;
const textOf = (ns, options) =>
  contentsOf(costSection(buildReport(madeRun(ns, options)))).paragraphs[0];

describe('the fit', () => {
  test('recovers an exact line, from an empty message to 256 MiB', () => {
    const fit = fitOf((bytes) => 300 + bytes / 2, { sizes: [0, 16, 4096, 2 ** 28] });
    expectRelative(fit.fixedNs.value, 300, 1e-9);
    expectRelative(fit.rate.value, 2000, 1e-9);
    expect(fit.fitsBadly).toBe(false);
  });

  test('minimises relative error', () => {
    // For times 1, 2, 4 at sizes 0, 1, 2 the normal equations are 21a + 6b = 28 and 6a + 8b = 16.
    const fit = fitOf((bytes) => 2 ** bytes, { sizes: [0, 1, 2] });
    expectRelative(fit.fixedNs.value, 32 / 33, 1e-12);
    expectRelative(fit.nsPerByte.value, 14 / 11, 1e-12);
    expectRelative(fit.worstMiss.fraction, 4 / 33, 1e-12);
    expect(fit.fitsBadly).toBe(true);
  });

  test('claims no more than the data hold', () => {
    expect(fitOf(() => 5, { sizes: [16] })).toBeNull();
    expect(fitOf((bytes) => 5 + bytes, { sizes: [16, 64] }).worstMiss).toBeNull();
    expect(fitOf((bytes) => 5 + bytes, { workers: 1 }).fixedNs.lower).toBeNull();
    expect(fitOf((bytes) => 1e6 - bytes).rate).toBeNull();
  });
});

describe('the crossover', () => {
  const lean = (bytes) => 200 + 8 * bytes;
  const bulk = (bytes) => 6200 + 2 * bytes;

  test('is the same in either order, and knows who leads on each side', () => {
    const [a, b] = [fitOf(lean), fitOf(bulk)];
    for (const crossover of [crossoverOf(a, b), crossoverOf(b, a)]) {
      expect(crossover.kind).toBe('inside');
      expect(crossover.fasterBelow).toBe(a);
      expectRelative(crossover.bytes.value, 1000, 1e-9);
    }
  });

  test('tells outside, none and unresolved apart', () => {
    const small = { sizes: [16, 64, 256] };
    expect(crossoverOf(fitOf(lean, small), fitOf(bulk, small)).kind).toBe('outside');
    const faster = fitOf(lean);
    expect(
      crossoverOf(
        fitOf((bytes) => 2 * lean(bytes)),
        faster,
      ),
    ).toEqual({ kind: 'none', faster });
    const wavering = fitOf((bytes, worker) => 900 + (worker % 2 ? 7 : 9) * bytes);
    expect(crossoverOf(faster, wavering).kind).toBe('unresolved');
  });

  test.each([
    ['mostly between workers', 0.06, 0.005],
    ['mostly between cells', 0.005, 0.06],
  ])('intervals cover 19 times in 20, with noise %s', (_, workerSd, cellSd) => {
    const normal = seededNormal(11);
    const TRIALS = 1000;
    const hits = { fixed: 0, rate: 0, crossover: 0 };
    const luck = (sd) => Array.from({ length: 6 }, () => Math.exp(sd * normal()));
    for (let trial = 0; trial < TRIALS; trial++) {
      const machine = luck(0.1);
      const noisy = (fixedNs, nsPerByte) => {
        const [call, loop] = [luck(workerSd), luck(workerSd)];
        return fitOf(
          (bytes, w) =>
            (fixedNs * call[w] + nsPerByte * loop[w] * bytes) *
            machine[w] *
            Math.exp(cellSd * normal()),
        );
      };
      const [a, b] = [noisy(200, 8), noisy(6200, 2)];
      hits.fixed += covers(b.fixedNs, 6200);
      hits.rate += covers(a.rate, 125);
      hits.crossover += covers(crossoverOf(a, b).bytes, 1000);
    }
    // Three standard errors either side of 95%.
    for (const count of Object.values(hits))
      expect(Math.abs(count / TRIALS - 0.95)).toBeLessThan(0.021);
  });
});

describe('the wording', () => {
  test('names the size at which the lead changes', () => {
    expect(textOf(crossingNs)).toMatch(/^Encrypting: bulk overtakes lean at about (1 kB|1,000 B)/);
  });

  test('does not assert a crossing that one worker cannot establish', () => {
    expect(textOf(crossingNs, { workers: 1 })).toMatch(/bulk may overtake lean/);
  });

  test('calls an extrapolation one', () => {
    expect(textOf(crossingNs, { sizes: [16, 64, 256] })).toMatch(/outside the sizes measured/);
  });

  test('says when a line fits badly, and what was measured instead', () => {
    const bent = (where) =>
      crossingNs(where) * (where.implementation === 'bulk' && where.messageBytes > 5000 ? 2 : 1);
    expect(textOf(bent)).toMatch(/measured lead changes between 256 B and 4 KiB.*fits bulk badly/);
  });

  test('has nothing to say of one size', () => {
    expect(costSection(buildReport(madeRun(crossingNs, { sizes: [16] })))).toBeNull();
  });
});

test('among many pairs, only those that cross are listed', () => {
  // Five lines that never meet, and a flat one that crosses each.
  const implementations = ['1', '2', '3', '4', '5', 'flat'];
  const ns = ({ implementation, messageBytes }) =>
    implementation === 'flat'
      ? 20_000 + messageBytes / 100
      : implementation * (100 + 4 * messageBytes) + implementation ** 2;
  const { rows, notes } = contentsOf(costSection(buildReport(madeRun(ns, { implementations }))))
    .tables[1];
  expect(rows.map(([, b]) => b)).toEqual(Array(5).fill('flat'));
  expect(notes).toEqual([expect.stringMatching(/^Not listed: 10 pairs/)]);
});
