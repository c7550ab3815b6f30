import { marked } from 'marked';
import { expect, test } from 'vitest';
import { documentToMarkdown } from '#core/export/markdown.ts';
import { madeRun } from '#core/run/made-run.test-support.ts';
import { runsDocument } from './runs-document.ts';

const LABEL = '<b>*a|b*</b>';
/** One byte a nanosecond is 1,000 MB/s. */
const nsOf = ({ implementation, messageBytes, worker }) =>
  messageBytes *
  (implementation === LABEL ? 4 : 1) *
  (worker % 2 ? 1.01 : 1 / 1.01) ** (implementation === LABEL ? 1 : -1);
const run = madeRun(nsOf, { implementations: [LABEL, 'quick'], sizes: [1024, 64] });

const tablesIn = (markdown) =>
  marked
    .lexer(markdown)
    .filter(({ type }) => type === 'table')
    .map(({ header, rows }) =>
      [header, ...rows].map((row) =>
        row.map(({ tokens }) => tokens.map(({ text }) => text).join('')),
      ),
    );

test('a Run is its finding, one table of contenders by sizes, and a short ANOVA', () => {
  const markdown = documentToMarkdown(runsDocument([run], false));
  const [speeds, anova, ...rest] = tablesIn(markdown);
  expect(speeds).toEqual([
    ['Contender', '64 B', '1 KiB'],
    [expect.stringContaining('quick'), '1,000 MB/s', '1,000 MB/s'],
    [expect.stringContaining(LABEL), '250 MB/s', '250 MB/s'],
  ]);
  expect(markdown).toMatch(/\*\*Encrypting \(AES-128-GCM\) in Chromium .*, on .+\*\*/);
  expect([anova[0].includes('F critical'), rest]).toEqual([false, []]);
  expect(marked.parse(markdown)).not.toMatch(/<(b|em)>/);
});

test('repeated Runs have that table too, and claim no comparison of browsers', () => {
  const again = { ...run, id: 'again', seed: 2, startedAt: '2027-01-01T00:00:00.000Z' };
  again.samples = run.samples.map((one) => ({ ...one, elapsedNs: one.elapsedNs * 4 }));
  run.contenders[1].libraryVersion = '2.5.0 (hashes 2.5.1)';
  const markdown = documentToMarkdown(runsDocument([run, again]));
  // The geometric mean of a speed and a quarter of it is half of it.
  expect(tablesIn(markdown)).toContainEqual([
    ['Contender', '64 B', '1 KiB'],
    [expect.stringContaining('quick'), '500 MB/s', '500 MB/s'],
    [expect.stringContaining(LABEL), '125 MB/s', '125 MB/s'],
  ]);
  expect(markdown).toMatch(/Measured by Cipherbench .*, with .+ 2\.5\.0 \(hashes/);
  const whole = documentToMarkdown(runsDocument([run, again], true), true);
  expect(whole).toContain('There were 2 runs, all in Chromium');
  expect(whole).not.toMatch(/Welch|these browsers/);
});

test('its details add a ranking for each size, and the whole ANOVA', () => {
  const tables = tablesIn(documentToMarkdown(runsDocument([run], true), true));
  const [large, small] = tables;
  const anova = tables.find(([, [term]]) => term === 'implementation');
  expect([small[2], large[2]]).toEqual(Array(2).fill(expect.arrayContaining(['slower'])));
  expect(anova[0]).toContain('F critical');
});

test('code that holds a fence stays one block', () => {
  const code = '/**\n```js\n * a\n```\n */';
  const tokens = marked.lexer(documentToMarkdown([{ kind: 'code', name: 'crypto.js', code }]));
  expect(tokens.filter(({ type }) => type === 'code')).toMatchObject([{ lang: 'js', text: code }]);
});
