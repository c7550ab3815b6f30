/**
 * What a device needs from the place where it runs. This is a browser's. The command line's build puts
 * `cli/runtimes/platform.ts` in its place, for Node, Deno and Bun.
 */
import type { Visibility } from '#core/measure/device.ts';
import type { Identity } from './browser-identity.ts';
import type { Thread } from './call.ts';
import scriptUrl from './entry.ts?worker&url';
import { startInFrame } from './frame.ts';
import { pageVisibility } from './page-visibility.ts';

export interface Platform {
  /** The measuring worker's script. */
  scriptUrl: string;
  visibility: Visibility;
  startThread(onPage?: boolean): Thread;
  startVerifier(): Thread;
  identify(): Promise<Identity>;
  powerSource(): Promise<Pick<Identity, 'powerSource'>>;
}

export const platform: Platform = {
  scriptUrl,
  visibility: pageVisibility,
  startThread: (onPage) =>
    onPage ? startInFrame(scriptUrl) : new Worker(scriptUrl, { type: 'module' }),
  startVerifier: () => new Worker(new URL('./verifier.ts', import.meta.url), { type: 'module' }),
  identify: async () => (await import('./browser-identity.ts')).identifyBrowser(),
  powerSource: async () => (await import('./browser-identity.ts')).powerSource(),
};
