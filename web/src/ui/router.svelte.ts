/** Hash routes, `#/PAGE/PATH?QUERY`, so that any static host and any sub-path works. */
import { SvelteMap } from 'svelte/reactivity';
import { hrefFor, parseRoute, type Query, type Route } from './route.ts';

export { hrefFor };

/** What every `pages/NAME/Page.svelte` is given. */
export type PageProps = Pick<Route, 'path' | 'query'>;

let hash = $state('');
let isHeld = $state(false);
const route = $derived(parseRoute(hash));
const lastQueries = new SvelteMap<string, string>();

function follow(): void {
  [hash, isHeld] = [location.hash, false];
  const { target, query } = parseRoute(location.hash);
  lastQueries.set(target, query.toString());
}

/** Keeps the page as it is after a link or Back, for as long as the visitor is being asked about that. */
export const departure = {
  needsConsent: (): boolean => false,
  get isHeld(): boolean {
    return isHeld;
  },
  allow: follow,
  // Replacing the address would destroy the entry that Back has just reached.
  refuse: (): void => void (location.hash = hash),
};

follow();
addEventListener('hashchange', () => {
  if (location.hash !== hash && departure.needsConsent()) isHeld = true;
  else follow();
});

export function currentRoute(): Route {
  return route;
}

/** Pages keep what was entered in their address, so this leads back to that. */
export function lastHrefFor(target: string): string {
  return hrefFor(target, lastQueries.get(target));
}

/** `replace` suits changes too small for Back to step through, such as keystrokes. */
export function navigate(target: string, query?: Query, { replace = false } = {}): void {
  const href = hrefFor(target, query);
  if (replace) location.replace(href);
  else location.hash = href;
  follow();
}
