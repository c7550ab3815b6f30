/** Outside data with known answers, read as a user's files are. Skipped where they are absent. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readDataset } from '#core/import/read-dataset.ts';
import { readSource } from '#core/import/source.ts';
import { expectRelative } from '#core/stats/fixtures.test-support.ts';
import { analyze } from './analyze.ts';

const shared = new URL('../../../../../../shared/', import.meta.url);
const bytes = (path) => readFileSync(new URL(path, shared));
const rows = (path) =>
  String(bytes(path))
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(','));
const list = (folder) =>
  existsSync(new URL(folder, shared)) ? readdirSync(new URL(folder, shared)) : [];
const analyzeFile = (path, choices) =>
  analyze(readDataset([readSource(path, bytes(path))]), choices);

function expectTerms({ terms, residual }, expectedTerms, expectedResidual) {
  expect(terms).toHaveLength(expectedTerms.length);
  for (const expected of expectedTerms) {
    const sorted = (name) => name.toLowerCase().split(':').sort().join();
    const term = terms.find(({ term }) => sorted(term) === sorted(expected.term));
    expect(term.df).toBe(expected.df);
    expectRelative(term.ss, expected.ss, 1e-8);
    expectRelative(term.f, expected.f, 1e-8);
    expectRelative(term.p, expected.p, 1e-5);
  }
  expect(residual.df).toBe(expectedResidual.df);
  expectRelative(residual.ss, expectedResidual.ss, 1e-8);
}

describe('reference data', { tags: 'reference' }, () => {
  test('two columns that name one factor are tested as one', () => {
    const path = 'reference/reported/twin-factor.csv';
    const { anova, finding } = analyze(readDataset([readSource(path, bytes(path))]));
    expect(anova.terms[0]).toMatchObject({ term: 'setup', df: 2, f: expect.closeTo(2517.74, 2) });
    expect(anova.residual.df).toBe(12);
    expect(finding).toMatch(/^setup \(with folder\) explains/);
  });

  test.each(['Moore', 'ToothGrowth'])('%s', (name) => {
    const path = `reference/anova/${name}.csv`;
    const expected = JSON.parse(bytes(`reference/anova/${name}.expected.json`));
    const { anova, diagnostics } = analyzeFile(path);
    expectTerms(anova, expected.type2, expected.residual);
    expectTerms(analyzeFile(path, { type: 3 }).anova, expected.type3, expected.residual);
    expectRelative(diagnostics.brownForsythe.f, expected.brown_forsythe.f, 1e-8);
    expectRelative(diagnostics.brownForsythe.p, expected.brown_forsythe.p, 1e-5);
    expectRelative(diagnostics.shapiroWilk.w, expected.shapiro_wilk.w, 1e-8);
    expectRelative(diagnostics.shapiroWilk.p, expected.shapiro_wilk.p, 1e-5);

    const { factor, comparisons } = expected.tukey;
    const close = (value) => expect.closeTo(value, 5);
    expect(analyzeFile(path, { factors: [factor], tukey: factor }).tukey).toMatchObject(
      comparisons.map(({ diff, lower, upper, p }) => ({
        diff: close(diff),
        lower: close(lower),
        upper: close(upper),
        p: close(p),
      })),
    );
  });

  test.each([
    ['SiRstv', 9],
    ['SmLs01', 9],
    ['SmLs04', 9],
    ['SmLs07', 3],
  ])('NIST %s to %d digits', (name, digits) => {
    const lines = String(bytes(`reference/strd/${name}.dat`)).split(/\r?\n/);
    const certified = lines
      .find((line) => line.startsWith('Between'))
      .trim()
      .split(/\s+/)
      .at(-1);
    const text = ['treatment y', ...lines.slice(60)].join('\n');
    const { anova } = analyze(readDataset([readSource(name, text)]));
    expectRelative(anova.terms[0].f, Number(certified), 10 ** -digits);
  });

  test("the AEAD study's Table 4", () => {
    const { terms } = analyzeFile('studies/aead-anova-table4-input.csv').anova;
    expectRelative(terms[0].ss, 29735209 / 15, 1e-12);
    expectRelative(terms[0].p, 1.57209504518e-56, 1e-5);
    expectRelative(terms[0].fCritical, 4.034309706803, 1e-7);
    expectRelative(terms[2].f, 362.108460493311, 1e-10);
  });

  const crossed = ['cipher', 'key_bits', 'direction', 'message_bits'];
  test.each([
    ['A', { factors: ['os', ...crossed], depth: 1 }],
    ['B', { factors: ['os', ...crossed], depth: 2 }],
    ['C', { factors: crossed, blocks: ['os'] }],
  ])("the AEAD study's model %s", (model, choices) => {
    const terms = rows('studies/aead-anova-derived-full-anova.csv')
      .filter(([name]) => name === model)
      .map(([, term, df, ss, , f, p]) => ({ term, df: +df, ss: +ss, f: +f, p: +p }));
    const residual = terms.pop();
    expectTerms(analyzeFile('studies/aead-anova-times.csv', choices).anova, terms, residual);
  });

  test.each(list('reference/untidy/').filter((name) => !/^refuse|json$/.test(name)))(
    '%s',
    (name) => {
      const { type2, residual, response, factors } = JSON.parse(
        bytes('reference/untidy/clean.expected.json'),
      );
      expectTerms(analyzeFile(`reference/untidy/${name}`).anova, type2, residual);
      expectTerms(
        analyzeFile(`reference/untidy/${name}`, { response, factors }).anova,
        type2,
        residual,
      );
    },
  );

  test('text among numbers', () => {
    const read = () => analyzeFile('reference/untidy/refuse-text-in-numbers.csv');
    expect(read).toThrow(/line 8, column time_ms/i);
  });

  test.each(list('reference/openssl-speed/').filter((name) => name.endsWith('.txt')))(
    '%s',
    (name) => {
      const path = `reference/openssl-speed/${name}`;
      const { rates } = readSource(name, bytes(path));
      expect(rates.map((rate) => [rate.algorithm, rate.messageBytes, rate.bytesPerSecond])).toEqual(
        rows(path.replace('.txt', '.expected.csv')).map(([algorithm, size, rate]) => [
          algorithm,
          +size,
          +rate,
        ]),
      );
    },
  );
});
