<script lang="ts">
  export type Path = { d: string; look: 'area' | 'alert' | 'dot' | 'line' | 'reference' };

  /** A plot cheap enough to redraw many times a second. Its paths lie in the unit square, y upward. */
  interface Props {
    label: string;
    x: { title: string; ticks: string[] };
    y: { title: string; ticks: string[] };
    paths: Path[];
  }

  const { label, x, y, paths }: Props = $props();
</script>

<div class="plot small" role="img" aria-label={label}>
  <p class="y-title muted">{y.title}</p>
  <div class="y muted">
    {#each y.ticks as tick, at (at)}<span>{tick}</span>{/each}
  </div>
  <svg viewBox="0 0 1 1" preserveAspectRatio="none">
    {#each paths as { d, look }, at (at)}
      <path class={look} {d} transform="matrix(1 0 0 -1 0 1)" />
    {/each}
  </svg>
  <div class="x muted">
    {#each x.ticks as tick (tick)}<span>{tick}</span>{/each}
  </div>
  <p class="x-title muted">{x.title}</p>
</div>

<style>
  .plot {
    display: grid;
    grid-template: auto var(--plot-height, 14rem) auto auto / auto minmax(0, 1fr);
    column-gap: var(--space-2);
  }

  .y-title {
    grid-column: 1 / 3;
    margin-bottom: var(--space-3);
  }

  .x,
  .y {
    display: flex;
    justify-content: space-between;
  }

  .y {
    flex-direction: column-reverse;
    min-width: 3ch;
    line-height: 0;
    text-align: right;
  }

  .x,
  .x-title {
    grid-column: 2;
    text-align: center;
  }

  .x {
    margin-top: var(--space-2);
  }

  .x span {
    display: flex;
    justify-content: center;
    width: 0;
    white-space: nowrap;
  }

  .x span:last-child {
    justify-content: end;
  }

  svg {
    width: 100%;
    height: 100%;
    border: solid var(--rule-strong);
    border-width: 0 0 1px 1px;
  }

  path {
    fill: none;
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }

  .area {
    fill: color-mix(in srgb, var(--accent) 62%, var(--surface));
  }

  .alert {
    fill: var(--error);
    stroke: var(--error);
  }

  .dot {
    stroke: var(--accent);
    stroke-opacity: 0.5;
    stroke-width: 7px;
    stroke-linecap: round;
  }

  .line {
    stroke: var(--accent);
  }

  .reference {
    stroke: var(--ink);
    stroke-width: 1.3px;
    stroke-dasharray: 6 5;
  }
</style>
