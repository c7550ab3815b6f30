import { expect, test } from 'vitest';
import { CATALOG, IMPLEMENTATION_HUES as HUES } from '#libraries/catalog.ts';
import { PRESETS } from '#core/plan/presets.ts';
import type { XyFigure } from './model.ts';
import { CHART_INK, figureStyles } from './palette.ts';

function chart(identities: string[]): XyFigure {
  const axis = { label: '', unit: 'number', scale: 'linear' } as const;
  const table = { title: '', columns: [], rows: [] };
  const series = identities.map((identity) => ({ label: identity, identity, points: [] }));
  const lines = series.map((one) => ({ ...one, mark: 'line' as const }));
  return { kind: 'xy', title: '', caption: '', table, x: axis, y: axis, series: lines };
}

const names = (count: number) =>
  Array.from({ length: count }, (_, index) => `cipher-${index * 10}`);

/** As WCAG 2 defines it. */
function luminance(colour: string) {
  const [red, green, blue] = colour.match(/\w\w/g)!.map((digits) => {
    const level = parseInt(digits, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

test('an implementation looks the same in any company', () => {
  const [alone] = figureStyles(chart(['noble']), 'light', HUES);
  expect(figureStyles(chart([...names(30), 'tuned', 'noble']), 'light', HUES).at(-1)).toEqual(
    alone,
  );
});

test('a library has the hue that it states, and the first to state a hue keeps it', () => {
  const hues = { old: 'wine', new: 'wine' } as const;
  const colours = (...ids) => figureStyles(chart(ids), 'light', hues).map(({ colour }) => colour);
  expect(colours('new')).toEqual(['#882255']);
  expect(colours('new', 'old')).toEqual(['#5f6b1d', '#882255']);
});

test.each(PRESETS)('in the preset $id, each cipher looks as it does alone', ({ planFor }) => {
  const { ciphers } = planFor(CATALOG).grids[0];
  const alone = ciphers.map((cipher) => figureStyles(chart([cipher]), 'light', HUES)[0]);
  expect(figureStyles(chart(ciphers), 'light', HUES)).toEqual(alone);
});

test('a second key size moves nobody else’s colour', () => {
  const [alone] = figureStyles(chart(['aes-ecb']), 'light', HUES);
  expect(figureStyles(chart(['aes-ecb', 'aes-gcm/128', 'aes-gcm/256']), 'light', HUES)[0]).toEqual(
    alone,
  );
});

test('an identity looks the same across a set of charts', () => {
  const all = names(8);
  const apart = all.map((identity) => figureStyles(chart([identity]), 'dark', HUES, all)[0]);
  expect(apart).toEqual(figureStyles(chart(all), 'dark', HUES));
});

test('ten identities get ten colours, and no two lines of fifty are alike', () => {
  const colours = figureStyles(chart(names(10)), 'light', HUES).map(({ colour }) => colour);
  expect(new Set(colours).size).toBe(10);
  for (const identities of [names(50), Array<string>(20).fill('tuned')]) {
    const looks = figureStyles(chart(identities), 'light', HUES).map((style) =>
      JSON.stringify(style),
    );
    expect(new Set(looks).size).toBe(identities.length);
  }
});

test.each(['light', 'dark'] as const)('every %s colour has 3:1 contrast', (theme) => {
  for (const { colour } of figureStyles(chart([...names(10), 'residual']), theme, HUES)) {
    const pair = [colour, CHART_INK[theme].background].map((one) => luminance(one) + 0.05);
    expect(Math.max(...pair) / Math.min(...pair), colour).toBeGreaterThanOrEqual(3);
  }
});
