import { expect, it } from 'vitest';
import { foldConstantColumns, tableToText } from './table.ts';

it('aligns numbers right and text left, by width on screen', () => {
  const columns = [{ label: 'Name' }, { label: 'n', unit: 'count' }];
  expect(
    tableToText(
      {
        title: 'T',
        columns,
        rows: [
          ['日本語', 5],
          ['a', 1000],
        ],
      },
      Infinity,
    ).split('\n'),
  ).toEqual(['T', 'Name        n', '──────  ─────', '日本語      5', 'a       1,000']);
});

it('shows control characters as escapes wherever they stand', () => {
  const odd = 'a\x1b[2J\r\n\x9b\u202eb';
  const text = tableToText(
    { title: odd, columns: [{ label: odd }], rows: [[odd]], notes: [odd] },
    Infinity,
  );
  const shown = String.raw`a\u001b[2J\u000d\u000a\u009b\u202eb`;
  expect(text.split('\n').toSpliced(2, 1)).toEqual([shown, shown, shown, shown]);
});

it('continues a table that is wider than the screen below, under its first column', () => {
  const columns = [{ label: 'Name' }, { label: 'Library' }, { label: 'Count', unit: 'count' }];
  const text = (names) =>
    tableToText({ title: 'T', columns, rows: names.map((name) => [name, 'noble', 5]) }, 18);
  expect(text(['a', 'b']).split('\n\n')).toEqual([
    'T\nName  Library\n────  ───────\na     noble\nb     noble',
    'Name  Count\n────  ─────\na         5\nb         5',
  ]);
  expect(text(['a', 'a']).split('\n\n')[1]).toBe('#  Count\n─  ─────\n1      5\n2      5');
});

it('wraps long text on a screen, and keeps a row on one line in a pipe', () => {
  const long = 'word '.repeat(20).trim();
  const columns = [{ label: 'Id' }, { label: 'Reason' }];
  const table = { title: 'T', columns, rows: [['a', long]], notes: [long] };
  const narrow = tableToText(table, 50);
  expect(narrow.split('\n').filter((line) => line.length > 50)).toEqual([]);
  expect(narrow.match(/word/g)).toHaveLength(40);
  expect(tableToText(table, Infinity).split('\n').slice(-2)).toEqual([`a   ${long}`, long]);
});

it('folds text that every row shares into the title, but never a number', () => {
  const columns = [{ label: 'Cipher' }, { label: 'Library' }, { label: 'n', unit: 'count' }];
  expect(
    foldConstantColumns({
      title: 'T',
      columns,
      rows: [
        ['AES', 'a', 1],
        ['AES', 'b', 1],
      ],
    }),
  ).toEqual({
    title: 'T (cipher: AES)',
    columns: columns.slice(1),
    rows: [
      ['a', 1],
      ['b', 1],
    ],
  });
});
