import { tick } from 'svelte';

/** Brings new results to the eye and to a screen reader, once the page has drawn them. */
export async function reveal(find: () => HTMLElement | undefined): Promise<void> {
  await tick();
  find()?.focus({ preventScroll: true });
  find()?.scrollIntoView();
}
