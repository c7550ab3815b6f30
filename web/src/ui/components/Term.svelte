<script lang="ts">
  import type { Snippet } from 'svelte';

  const { help, children }: { help: string; children: Snippet } = $props();
  const id = $props.id();

  const WIDTH_PX = 300;
  const MARGIN_PX = 8;

  let position = $state({ left: 0, top: 0 });

  /** The popover is in the top layer, where no scrolling table can clip it. */
  function place({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - WIDTH_PX - MARGIN_PX;
    position = {
      left: scrollX + Math.max(MARGIN_PX, Math.min(left, furthest)),
      top: scrollY + bottom + MARGIN_PX,
    };
  }
</script>

<button type="button" popovertarget={id} aria-describedby={id} onclick={place}>
  {@render children()}
</button><span
  {id}
  popover="auto"
  role="tooltip"
  style:max-width="{WIDTH_PX}px"
  style:left="{position.left}px"
  style:top="{position.top}px"
>
  {help}
</span>

<style>
  button {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 2px;
    background: none;
    color: inherit;
    font: inherit;
    text-align: inherit;
    /* WebKit ignores the shorthand where it holds more than the line. */
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--rule-strong);
    text-underline-offset: 0.25em;
    cursor: help;
  }

  button:hover {
    text-decoration-color: var(--accent);
  }

  span {
    position: absolute;
    inset: auto;
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font: 400 var(--text-sm) / 1.45 var(--font-text);
    letter-spacing: normal;
    text-align: left;
    text-transform: none;
    white-space: normal;
  }
</style>
