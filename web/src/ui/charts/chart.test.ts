import { Chart } from 'chart.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { figureHeightPx } from '#core/document/model.ts';
import { figureToSvg } from '#core/export/svg/figure.ts';
import { textPx } from '#core/export/svg/text.ts';
import { IMPLEMENTATION_HUES as hues } from '#libraries/catalog.ts';

vi.stubGlobal('document', {});
vi.stubGlobal('devicePixelRatio', 1);
vi.stubGlobal('getComputedStyle', () => ({ fontFamily: 'serif' }));
const { drawFigure } = await import('./chart.ts');
vi.unstubAllGlobals();
vi.stubGlobal('Path2D', String);
Chart.defaults.devicePixelRatio = 1;

/** The room that an SVG has inside its margins. */
const WIDTH_PX = 696;
const axis = { label: 'Axis', unit: 'number', scale: 'linear' };
const log = { ...axis, scale: 'log' };
const points = [1, 2, 3].map((x) => ({ x, y: 10 ** x, lower: 9 ** x, upper: 12 ** x }));

function xy(mark, x = axis, identity = 'tuned') {
  const series = [{ label: 'A', identity, mark, points }];
  return { kind: 'xy', title: 'A', caption: '', x, y: log, series };
}

/** What Chart.js draws, on a canvas that keeps only the paths and measures text as the SVG does. */
function onPage(figure) {
  const paths = [];
  const canvas = { width: WIDTH_PX, height: figureHeightPx(figure, WIDTH_PX) };
  const measureText = (text) => ({ width: textPx(text) });
  const stroke = (path) => path && paths.push(String(path));
  const context = new Proxy(
    { canvas, measureText, stroke },
    { get: (own, name) => own[name] ?? (() => {}) },
  );
  canvas.getContext = () => context;
  onTestFinished(drawFigure(canvas, { figure, hues, theme: 'light', widthPx: WIDTH_PX }, () => {}));
  // Chart.js draws the last of these first.
  const metas = Chart.getChart(canvas).getSortedVisibleDatasetMetas().reverse();
  return { elements: metas.flatMap(({ data }) => data), paths };
}

const numbersIn = (text) => text.match(/[\d.]+/g).map(Number);
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 1));

test.each([
  ['a log axis', log],
  ['slanted names', { ...axis, categories: [...'abcd'].map((letter) => letter.repeat(40)) }],
])('over %s, the page and the SVG put a line and its whiskers in the same place', (_, x) => {
  const figure = xy('line', x);
  const { elements, paths } = onPage(figure);
  const { source } = figureToSvg({ figure, hues });
  const [, line] = /points="([^"]+)"[^>]+stroke-width="2"/.exec(source);
  expect(elements.flatMap(({ x, y }) => [x, y])).toEqual(near(numbersIn(line)));
  expect(paths).toHaveLength(1);
  expect(source).toContain(`d="${paths[0]}"`);
});

const bars = [1e-3, 30, 70].map((value) => ({ label: 'A', identity: 'tuned', value }));

test.each([
  ['columns', xy('columns')],
  ['bars', { kind: 'bars', title: '', caption: '', axis, bars }],
  ['bars on a log axis', { kind: 'bars', title: '', caption: '', axis: log, bars }],
])('the page and the SVG draw the same %s', (_, figure) => {
  const drawn = onPage(figure).elements.map(({ x, y, base, width, height, horizontal }) =>
    horizontal ? [base, y - height / 2, width, height] : [x - width / 2, y, width, height],
  );
  const rects = figureToSvg({ figure, hues })
    .source.match(/<rect x=.*?fill/g)
    .map(numbersIn);
  expect(rects).toHaveLength(3);
  // Chart.js starts a bar beside the grid line at zero, which is one pixel wide.
  const within = (rect) => rect.map((px) => expect.toSatisfy((own) => Math.abs(own - px) < 0.6));
  expect(drawn).toEqual(rects.map(within));
});

test('a wedge points down, so that it is not taken for a triangle', () => {
  const markerOf = (identity) => onPage(xy('line', axis, identity)).elements[0].options;
  expect(markerOf('tuned')).toMatchObject({ pointStyle: 'triangle', rotation: 0 });
  expect(markerOf('libsodium')).toMatchObject({ pointStyle: 'triangle', rotation: 180 });
});

test('a line that was not measured has no markers', () => {
  expect(onPage(xy('reference')).elements[0].options.radius).toBe(0);
});
