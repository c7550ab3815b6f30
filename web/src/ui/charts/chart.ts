/** Draws a figure's Layout on the page. This is the one place that configures Chart.js. */
import {
  BarController,
  BarElement,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  Tooltip,
} from 'chart.js';
import type { ChartDataset, LegendItem, Plugin, Scale, ScaleOptions } from 'chart.js';
import { FONT_PX, GAP_PX, layOut, LINE_PX } from '#core/document/layout.ts';
import type { Drawing, Layer, Layout } from '#core/document/layout.ts';
import type { Theme } from '#core/document/palette.ts';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(LinearScale, LogarithmicScale, Legend, Tooltip);
Chart.defaults.animation = false;
Chart.defaults.maintainAspectRatio = false;
// Projector mode enlarges charts with CSS zoom, which would blur one drawn at the screen's own ratio.
Chart.defaults.devicePixelRatio = Math.max(2, devicePixelRatio);
Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.font.size = FONT_PX;
const FONT = `${FONT_PX}px ${Chart.defaults.font.family}`;

/** By their number of corners. */
const POINT_STYLES = { 0: 'circle', 3: 'triangle', 4: 'rectRot' } as const;

function scaleOf(layout: Layout, name: 'x' | 'y'): ScaleOptions<'linear' | 'logarithmic'> {
  const { ink, margins } = layout;
  const { title, scale, min, max, ticks } = layout[name];
  const degrees = name === 'x' ? layout.slantDegrees : 0;
  return {
    type: scale === 'log' ? 'logarithmic' : 'linear',
    min,
    max,
    offset: false,
    title: { display: true, text: title, color: ink.soft },
    grid: { color: ink.grid, offset: false, drawTicks: false },
    border: { display: false },
    ticks: {
      color: ink.soft,
      padding: GAP_PX,
      autoSkip: false,
      minRotation: degrees,
      maxRotation: degrees,
      callback: (_, index) => ticks[index]!.label,
    },
    afterBuildTicks: (axis: Scale) => (axis.ticks = ticks.map(({ at }) => ({ value: at }))),
    // The layout has already made room for the labels.
    afterFit: (axis: Scale) =>
      name === 'x'
        ? Object.assign(axis, { height: margins.bottom, paddingLeft: 0, paddingRight: 0 })
        : Object.assign(axis, { width: margins.left, paddingTop: 0, paddingBottom: 0 }),
  };
}

function datasetOf(layer: Layer): ChartDataset<'bar' | 'line', object[]> {
  const { colour, points, line, marker, box } = layer;
  const data = points.map(({ at: [x, y] }) => ({ x, y }));
  if (box) {
    const size = { base: box.base, barThickness: box.thicknessPx, inflateAmount: 0 };
    return { type: 'bar', data, backgroundColor: colour, grouped: false, ...size };
  }
  return {
    type: 'line',
    data,
    borderColor: colour,
    showLine: line !== undefined,
    borderWidth: line?.widthPx,
    borderDash: line?.dash,
    pointStyle: POINT_STYLES[marker?.corners ?? 0],
    pointRotation: marker?.degrees,
    pointRadius: marker?.radiusPx ?? 0,
    pointBorderWidth: 1,
    pointBackgroundColor: marker?.fill ?? colour,
  };
}

function legendItems({ layers, ink }: Layout, chart: Chart): LegendItem[] {
  return layers.map(({ label, colour, line, marker }, datasetIndex) => ({
    text: label,
    datasetIndex,
    hidden: !chart.isDatasetVisible(datasetIndex),
    fontColor: ink.text,
    strokeStyle: colour,
    fillStyle: marker?.fill ?? colour,
    pointStyle: marker ? POINT_STYLES[marker.corners] : line ? 'line' : 'rect',
    rotation: marker?.degrees,
    ...(!marker && { lineWidth: line?.widthPx, lineDash: line?.dash }),
  }));
}

function overlays({ layers, ink }: Layout): Plugin {
  return {
    id: 'overlays',
    afterDatasetDraw({ ctx, scales }, { index }) {
      const { strokes, caption } = layers[index]!.overlay(([x, y]) => [
        scales.x!.getPixelForValue(x),
        scales.y!.getPixelForValue(y),
      ]);
      ctx.save();
      for (const { path, colour, widthPx } of strokes) {
        Object.assign(ctx, { strokeStyle: colour, lineWidth: widthPx });
        ctx.stroke(new Path2D(path));
      }
      if (caption) {
        const [x, y] = caption.at;
        Object.assign(ctx, { font: FONT, fillStyle: ink.text, textBaseline: 'middle' });
        ctx.fillText(caption.name, x, y, caption.namePx);
        ctx.font = `bold ${FONT}`;
        ctx.fillText(caption.value, x + caption.namePx + GAP_PX, y);
      }
      ctx.restore();
    },
  };
}

/** Returns the function that removes the chart. The legend's height is for the caller to add. */
export function drawFigure(
  canvas: HTMLCanvasElement,
  drawing: Drawing & { theme: Theme; widthPx: number },
  onLegend: (heightPx: number) => void,
): () => void {
  const context = canvas.getContext('2d')!;
  context.font = FONT;
  const textPx = (text: string): number => context.measureText(text).width;
  const layout = layOut(drawing, drawing.theme, drawing.widthPx, textPx);
  const { layers, margins } = layout;
  const inRows = layers.some(({ box }) => box?.along === 'x');
  const chart = new Chart(canvas, {
    type: 'line',
    data: { datasets: layers.map((layer, index) => ({ ...datasetOf(layer), order: -index })) },
    plugins: [
      overlays(layout),
      { id: 'legend-height', afterLayout: ({ legend }) => onLegend(legend!.height) },
    ],
    options: {
      indexAxis: inRows ? 'y' : 'x',
      interaction: { mode: 'nearest', axis: inRows ? 'y' : 'xy', intersect: false },
      layout: { autoPadding: false, padding: { top: margins.top, right: margins.right } },
      scales: { x: scaleOf(layout, 'x'), y: scaleOf(layout, 'y') },
      plugins: {
        legend: {
          display: layout.hasLegend,
          align: 'start',
          position: 'bottom',
          maxHeight: 1000,
          labels: {
            usePointStyle: true,
            boxHeight: 7,
            padding: LINE_PX,
            generateLabels: (own) => legendItems(layout, own),
          },
        },
        tooltip: {
          displayColors: false,
          callbacks: {
            title: () => '',
            label: (item) => layers[item.datasetIndex]!.points[item.dataIndex]!.tooltip,
          },
        },
      },
    },
  });
  return () => chart.destroy();
}
