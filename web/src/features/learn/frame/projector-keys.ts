type Move = 'next' | 'previous' | 'exit';

const ARROWS: Record<string, Move> = { ArrowRight: 'next', ArrowLeft: 'previous' };
/** A presenter's remote sends the page keys, which work even from inside a control. */
const ANYWHERE: Record<string, Move> = { PageDown: 'next', PageUp: 'previous', Escape: 'exit' };
const USES_ARROWS = 'input:not([type=checkbox], [type=file]), textarea, select';
/** Less than this off the screen is a card's edge, and not worth a press. */
const EDGE_PX = 24;
const SCREEN_SHARE = 0.8;

export function moveFor(event: KeyboardEvent): Move | undefined {
  const { key, altKey, ctrlKey, metaKey, shiftKey, isComposing } = event;
  if (altKey || ctrlKey || metaKey || shiftKey || isComposing) return undefined;
  const target = event.target as HTMLElement;
  const scrolls = target.tabIndex === 0 && target.scrollWidth > target.clientWidth;
  return ANYWHERE[key] ?? (scrolls || target.matches(USES_ARROWS) ? undefined : ARROWS[key]);
}

/** The scroll positions that show all of a step. Both keys use them, so each undoes the other. */
export function stopsOf(step: HTMLElement): number[] {
  const hiddenPx = step.getBoundingClientRect().bottom + scrollY - innerHeight;
  if (hiddenPx <= EDGE_PX) return [0];
  const endPx = document.documentElement.scrollHeight - innerHeight;
  const presses = Math.ceil(endPx / (SCREEN_SHARE * innerHeight));
  return Array.from({ length: presses + 1 }, (_, at) => Math.round((at * endPx) / presses));
}

/** A remote has no other keys, so they first show the rest of a tall step. False at its end. */
export function pageThrough(step: HTMLElement, { key }: KeyboardEvent): boolean {
  const stops = stopsOf(step);
  const stop = {
    PageDown: stops.find((topPx) => topPx > scrollY + EDGE_PX / 2),
    PageUp: stops.findLast((topPx) => topPx < scrollY - EDGE_PX / 2),
  }[key];
  if (stop !== undefined) scrollTo(0, stop);
  return stop !== undefined;
}
