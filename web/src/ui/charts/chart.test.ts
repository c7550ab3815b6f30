import { Chart } from 'chart.js';
import { expect, test, vi } from 'vitest';

vi.stubGlobal('document', {});
vi.stubGlobal('devicePixelRatio', 1);
vi.stubGlobal('getComputedStyle', () => ({ fontFamily: 'serif' }));
const { drawFigure } = await import('./chart.ts');
vi.unstubAllGlobals();

/** The options that Chart.js resolved for the first point of a series, on a canvas that draws nothing. */
function drawnPoint(identity, mark) {
  const canvas = { width: 600, height: 300, parentElement: { clientWidth: 600 } };
  const context = new Proxy(
    { canvas },
    { get: (own, name) => own[name] ?? (() => ({ width: 10 })) },
  );
  canvas.getContext = () => context;
  const axis = { label: '', unit: 'number', scale: 'linear' };
  const points = [1, 2].map((x) => ({ x, y: x }));
  const series = [{ label: '', identity, mark, points }];
  const figure = { kind: 'xy', title: '', x: axis, y: axis, series };
  const remove = drawFigure(canvas, { figure, theme: 'light' }, () => {});
  const { options } = Chart.getChart(canvas).getDatasetMeta(0).data[0];
  remove();
  return options;
}

test('a wedge points down, so that it is not taken for a triangle', () => {
  expect(drawnPoint('tuned', 'line')).toMatchObject({ pointStyle: 'triangle', rotation: 0 });
  expect(drawnPoint('libsodium', 'line')).toMatchObject({ pointStyle: 'triangle', rotation: 180 });
});

test('a line that was not measured has no markers', () => {
  expect(drawnPoint('tuned', 'reference').radius).toBe(0);
});
