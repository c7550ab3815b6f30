import { expect, test } from 'vitest';
import type { BarFigure, XyFigure } from '#core/document/model.ts';
import { figureStyles } from '#core/document/palette.ts';
import { figureToSvg } from './figure.ts';

const base = { title: 'Title', caption: 'Caption.', table: { title: '', columns: [], rows: [] } };
const hues = { tuned: 'green' } as const;
const axis = { label: 'Axis', unit: 'number', scale: 'linear' } as const;
const barsOf = (label: string, values: number[]): BarFigure => ({
  ...{ ...base, kind: 'bars', axis },
  bars: values.map((value) => ({ label, identity: 'tuned', value })),
});

test('bars are in proportion, in the page’s colour', () => {
  const figure = barsOf('x', [10, 40]);
  const [{ colour }] = figureStyles(figure, 'light', hues);
  const bars = figureToSvg({ figure, hues }).source.matchAll(
    new RegExp(`width="([\\d.]+)" height="\\d+" fill="${colour}"`, 'g'),
  );
  const [short, long] = [...bars].map(([, width]) => Number(width));
  expect(long / short).toBeCloseTo(4, 2);
});

test('on log axes equal ratios are equal distances, and up is more', () => {
  const log = { ...axis, scale: 'log' } as const;
  const points = [1, 10, 100].map((x) => ({ x, y: x ** 2 }));
  const figure: XyFigure = {
    ...base,
    kind: 'xy',
    x: log,
    y: log,
    series: [{ label: 'Title', identity: 'a', mark: 'line', points }],
  };
  const [, drawn] = /points="([^"]+) " fill="none" stroke="#\w+" stroke-width="2"/.exec(
    figureToSvg({ figure, hues }).source,
  );
  const [a, b, c] = drawn.split(' ').map((pair) => pair.split(',').map(Number));
  for (const at of [0, 1]) expect(b[at] - a[at]).toBeCloseTo(c[at] - b[at], 1);
  expect([c[0] > a[0], c[1] < a[1]]).toEqual([true, true]);
});

test('labels stay text, without the characters that XML forbids', () => {
  const label = '<b>&"\u0001\ud800';
  const { source } = figureToSvg({ figure: { ...barsOf(label, [1]), title: label }, hues });
  expect(source).not.toContain('<b>');
  expect(source.split('&lt;b&gt;&amp;&quot;\ufffd\ufffd')).toHaveLength(4);
});

test.each([[[]], [[0]], [[NaN, 1]], [[-3, 2]]])('%j has finite coordinates', (values) => {
  expect(figureToSvg({ figure: barsOf('x', values), hues }).source).not.toMatch(/NaN|Infinity|="-/);
});

test('for print, a figure has the column’s width, and no two lines look alike in grey', () => {
  const series = ['a', 'b', 'c', 'd', 'e'].map((label, at) => ({
    ...{ label, identity: label, mark: 'line' },
    points: [1, 2].map((x) => ({ x, y: x + at })),
  }));
  const figure = { ...base, kind: 'xy', x: axis, y: axis, series } as XyFigure;
  const { source } = figureToSvg({ figure, hues }, { widthMm: 85, grey: true });
  expect(source).toMatch(/^<svg[^>]* width="85mm"/);
  expect(source.match(/#[0-9a-f]{6}\b/gi).filter((hex) => !/^#(..)\1\1$/.test(hex))).toEqual([]);
  const lines = source.match(/fill="none" stroke="#\w+" stroke-width="2"[^>]*/g);
  expect(new Set(lines).size).toBe(series.length);
});
