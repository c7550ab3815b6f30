import { cellKey, typicalFirst } from '#core/plan/plan.ts';
import { isDwarfedByWhisker, likeWithLike } from '#core/document/figure-set.ts';
import { type BarFigure, type Figure, tableOf } from '#core/document/model.ts';
import { figuresAgainst, rankedFigure } from '../figures.ts';
import { rankWorkloads } from '#core/inference/results.ts';
import type { PooledRuns } from '#core/inference/pooled-runs.ts';

const MAX_BARS = 24;

function whiskersText(replicated: boolean): string {
  return replicated ? 'Whiskers are 95% intervals between runs.' : 'One run gives no interval.';
}

/** The most typical workload's fastest contenders, each with a bar for each setting. */
export function sideBySideFigure({ cells, settings }: PooledRuns): BarFigure {
  const workload = rankWorkloads(cells).sort((a, b) => typicalFirst(a.workload, b.workload))[0]!;
  const { axis } = rankedFigure(workload);
  const shown = workload.ranked.slice(0, Math.ceil(MAX_BARS / settings.length));
  const entries = shown.flatMap(({ cell, label, identity }) =>
    settings.flatMap((setting) => {
      const own = setting.cells.get(cellKey(cell));
      return own ? [{ label, identity, setting, estimate: own.throughput ?? own.time }] : [];
    }),
  );
  const title =
    workload.label + (shown.length < workload.ranked.length ? `: the fastest ${shown.length}` : '');
  const replicated = entries.some(({ estimate }) => estimate.lower !== null);
  const bars = entries.map(({ label, identity, setting, estimate }) => ({
    label: settings.length > 1 ? `${label} in ${setting.label}` : label,
    identity,
    ...estimate,
  }));
  return {
    kind: 'bars',
    title,
    caption: `${axis.unit === 'ns' ? 'Shorter' : 'Longer'} is faster. ${whiskersText(replicated)}`,
    axis: { ...axis, scale: isDwarfedByWhisker(bars) ? 'log' : 'linear' },
    bars,
    table: tableOf(title, entries, [
      [{ label: 'Contender' }, ({ label }) => label],
      [{ label: 'In' }, ({ setting }) => setting.label],
      [{ label: axis.label, unit: axis.unit }, ({ estimate }) => estimate],
    ]),
  };
}

/** The size charts, once for each setting, with like charts next to each other. */
export function sizeFiguresBySetting({ settings }: PooledRuns): Figure[] {
  const sets = settings.map(({ label, cells, runNumbers }) =>
    figuresAgainst([...cells.values()], 'messageBytes', 'throughput').map((figure) => {
      const title = `${figure.title}, in ${label}`;
      const caption = `Higher is faster. ${whiskersText(runNumbers.length > 1)}`;
      const columns = figure.table.columns.map(({ label, unit }) => ({ label, unit }));
      return { ...figure, title, caption, table: { ...figure.table, title, columns } };
    }),
  );
  return likeWithLike(sets);
}
