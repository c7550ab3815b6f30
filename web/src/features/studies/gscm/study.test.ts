import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contentsOf } from '#core/document/blocks.ts';
import { relayBytes } from '#core/operations/relay.ts';
import { InputError } from '#core/input-error.ts';
import { previewPlan } from '#core/measure/preview.ts';
import { factsOf } from '#core/catalog/catalog.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { readSettings, studyPlan } from '../study.ts';
import { publishedRows } from '../subject.ts';
import {
  column,
  evaluate,
  geometricMean,
  noisyRun,
  pattern,
  publishedCases,
  ratios,
} from '../synthetic-run.test-support.ts';
import { syntheticRun, tablesOf, verdicts } from '../synthetic-run.test-support.ts';
import { publishedBytesPerClient, publishedPercents } from './published.ts';
import { familyName, favoured, SCHEMES } from './schemes.ts';
import { GSCM } from './study.ts';

const SHARED = '../shared/studies';
const sharedRows = (name) => publishedRows(readFileSync(`${SHARED}/gscm-${name}.csv`, 'utf8'));

describe('on the published numbers', () => {
  test('the formulas give all of Table 2', { tags: 'reference' }, () => {
    const rows = sharedRows('table2-memory');
    for (const scheme of SCHEMES) {
      const row = rows.find(
        (r) =>
          r.scheme === familyName(scheme.cipher) &&
          r.key_bits === scheme.keyBits &&
          ['any', scheme.tableBytes].includes(r.ghash_table_bytes),
      );
      expect(publishedBytesPerClient(scheme)).toBe(row.bytes_per_client);
    }
  });

  test('the gains are those in its prose', { tags: 'reference' }, () => {
    const rows = sharedRows('prose-figures').filter((r) => /network|cpu/.test(r.experiment));
    expect(rows).toHaveLength(10);
    for (const { experiment, rival, packet_bytes: bytes, bound, value } of rows) {
      const scheme = favoured(rival.includes('Pre') ? 'gcm-pre' : 'gcm-on', 256);
      const link = experiment === 'cpu' ? 'without network' : 'with network';
      expect(publishedPercents(scheme, bytes, link).at(bound === 'max' ? -1 : 0)).toBe(value);
    }
  });

  test('every claim holds that has numbers', () => {
    const untestable = evaluate(GSCM).claims.filter((c) => c.published.verdict !== 'holds');
    expect(untestable.map((c) => [c.id, c.published.verdict])).toEqual([
      [4, 'not-testable'],
      [6, 'not-testable'],
    ]);
  });

  test('the ratios are the recomputed ones', () => {
    expect(ratios(publishedCases(GSCM, 1))).toEqual([2.06, 2.06, 1029.31]);
    expect(pattern(publishedCases(GSCM, 2))).toBe('h'.repeat(22));
    expect(ratios(publishedCases(GSCM, 3), 3)).toEqual([
      ...[2.643, 3.273, 1.057, 1.333, 5.286, 6, 4.111, 4.5],
      ...[37, 36, 37, 36, 37, 36, 37, 36],
    ]);
    expect(pattern(publishedCases(GSCM, 3, 'asides'))).toBe('h'.repeat(16));
    expect(publishedCases(GSCM, 5)[0].note).toBe('It needs 12.3 GiB, and 8 GiB is available.');
    expect(ratios(publishedCases(GSCM, 10))).toEqual([1.58, 1.3]);
  });
});

describe('the plan', () => {
  const cellsOf = (form, memory) => {
    const plan = studyPlan(GSCM, { form, settings: readSettings(GSCM, { memory }) }, CATALOG);
    return previewPlan(plan, CATALOG).cells.filter(({ direction }) => direction === 'relay');
  };

  test.each(['quick', 'full'])('of the %s form stays within the budget', (form) => {
    for (const mebibytes of [64, 512, 2048]) {
      const cells = cellsOf(form, `${mebibytes} MiB`);
      const needs = cells.map((cell) => relayBytes(factsOf(CATALOG, cell).row, cell.clients));
      expect(Math.max(...needs)).toBeLessThanOrEqual(mebibytes * 2 ** 20);
    }
  });

  test('of the full form has every scheme, and all that fits', () => {
    const cells = cellsOf('full');
    const most = (cipher, implementation) =>
      cells.findLast((c) => c.cipher === cipher && c.implementation === implementation).clients;
    expect(new Set(cells.map((c) => [c.cipher, c.keyBits, c.implementation].join())).size).toBe(31);
    expect([most('gscm', 'ghash-64k'), most('gcm-pre', 'ghash-64k')]).toEqual([2e6, 3000]);
  });

  test.each([
    [{ memory: '1 GB', link: '2,5 Gbps' }, [1e9, 2500]],
    [{ memory: '1 GB', link: '100 MBps' }, [1e9, 800]],
    [{ memory: '1 GB', link: '10 MB/s' }, [1e9, 80]],
    [{ memory: '1 GB', link: '1,000' }, [1e9, 1000]],
    [{ memory: '256m', link: '10' }, [2 ** 28, 10]],
  ])('reads %j', (texts, expected) => {
    expect(Object.values(readSettings(GSCM, texts))).toEqual(expected);
  });

  test.each([
    ...['512', '3 GiB', 'lots', '', '1G 2G'].map((memory) => ({ memory })),
    ...['0', '1,544', '10 MBPS', '2000 Gbit/s', 'fast'].map((link) => ({ link })),
  ])('refuses %j', (texts) => {
    expect(() => readSettings(GSCM, texts)).toThrow(InputError);
  });
});

describe('on a device whose speeds are known', () => {
  /** Each family's favoured table takes `ns` on 40 bytes and 20 times that on 1,500; others, double. */
  const device = (ns) => (cell) => {
    if (!(cell.cipher in ns)) return 50;
    const best = favoured(cell.cipher, cell.keyBits).implementation === cell.implementation;
    return ns[cell.cipher] * (best ? 1 : 2) * (cell.messageBytes === 40 ? 1 : 20);
  };

  test('a faster GSCM bears the speed claims out', async () => {
    const run = await syntheticRun(GSCM, device({ gscm: 100, 'gcm-pre': 130, 'gcm-on': 160 }));
    const results = evaluate(GSCM, [run]);
    expect(verdicts(results)).toMatchObject({
      1: 'mixed',
      2: 'holds',
      4: 'unresolved',
      5: 'holds',
    });
    for (const id of [6, 7, 8, 9, 10]) expect(verdicts(results)[id]).toBe('holds');

    const tables = tablesOf(results);
    const gains = column(tables['How many times as fast GSCM(64k) is'], 'This relay');
    expect(gains.slice(0, 2)).toEqual([expect.closeTo(1.3, 1), expect.closeTo(1.6, 1)]);
    const projection = tables['Projected memory and cores'];
    expect(column(projection, '100 million: cores, 40 B')[0]).toBeCloseTo(10, 0);
    expect(column(projection, '100 million: memory')[0] / 1e9).toBeCloseTo(5.6, 2);
  });

  test('a slower GSCM reverses them', async () => {
    const run = await syntheticRun(GSCM, device({ gscm: 900, 'gcm-pre': 130, 'gcm-on': 160 }));
    for (const id of [7, 8, 9, 10]) expect(verdicts(evaluate(GSCM, [run]))[id]).toBe('reversed');
  });

  test('times that straddle the limit leave the counts unresolved', async () => {
    // At 100 Mbit/s the limit for 40 bytes is 9,440 + 2 × 50 ns of work.
    const cost = ({ cipher }) => (cipher === 'gscm' ? 9540 : 50);
    const results = evaluate(GSCM, [await syntheticRun(GSCM, cost, { noise: 0.3 })]);
    expect(verdicts(results)).toMatchObject({ 2: 'unresolved', 3: 'unresolved', 4: 'unresolved' });
  });

  test('a fast link makes time the limit, at twice NoCrypto’s', async () => {
    // At 1 Gbit/s, 40 bytes spend 944 ns on the wire, so the limit is 944 + 2 × 50 ns of work.
    const run = await syntheticRun(GSCM, ({ cipher, clients, messageBytes }) => {
      if (cipher === 'no-crypto') return 50;
      return messageBytes === 40 && clients > 30_000 ? 1090 : 1000;
    });
    const stableAt = (link) => {
      const settings = readSettings(GSCM, { link });
      const results = GSCM.evaluate({ runs: [run], nativeRates: [], settings });
      const stable = column(tablesOf(results)['Clients served: 128-bit keys'], 'Stable')[4];
      return [stable, results.claims[3].subjects[0].cases[0].outcome];
    };
    const fitting = Math.floor((504 * 2 ** 20 - 2 * (176 + 65_536)) / 56);
    expect(stableAt('100')).toEqual([fitting, 'tied']);
    expect(stableAt('1000')).toEqual([(30_000 + fitting) / 2, 'holds']);
  });
});

test('a gain follows from the times in the tables, with and without the network', async () => {
  const { sections, claims } = evaluate(GSCM, [await noisyRun(GSCM)]);
  const { rows } = contentsOf(sections[0]).figures[0].table;
  const timeOf = (scheme, clients) =>
    rows.find((row) => row[0] === scheme && row[1] === clients).at(-1).value;
  const gain = (wireNs) =>
    geometricMean(
      [10e3, 30e3].map(
        (count) => (timeOf('GCM-Pre(4k)', count) + wireNs) / (timeOf('GSCM(64k)', count) + wireNs),
      ),
    );
  expect(claims[7].subjects[0].cases[0].ratio.value).toBeCloseTo(gain(0), 9);
  // 40 bytes and their framing spend 9,440 ns on a 100 Mbit/s link.
  expect(claims[6].subjects[0].cases[0].ratio.value).toBeCloseTo(gain(9440), 9);
});
