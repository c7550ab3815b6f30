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
  if (key === 'Escape' && document.querySelector(':popover-open')) return undefined;
  const target = event.target as HTMLElement;
  const scrolls = target.tabIndex === 0 && target.scrollWidth > target.clientWidth;
  return ANYWHERE[key] ?? (scrolls || target.matches(USES_ARROWS) ? undefined : ARROWS[key]);
}

/** A remote has no other keys, so they first show the rest of a tall step. False at its end. */
export function pageThrough(step: HTMLElement, { key }: KeyboardEvent): boolean {
  const { top, bottom } = step.getBoundingClientRect();
  const down = key === 'PageDown' && bottom > innerHeight + EDGE_PX;
  const up = key === 'PageUp' && top < -EDGE_PX;
  if (down || up) scrollBy(0, (down ? 1 : -1) * SCREEN_SHARE * innerHeight);
  return down || up;
}
