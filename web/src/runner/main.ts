/** The page that drivers load: the site's own workers, with nothing drawn to compete with them. */
import { installRunner } from './runner.ts';

installRunner({
  async isolate() {
    if (crossOriginIsolated) return false;
    try {
      await navigator.serviceWorker.register('./service-worker.js');
      await navigator.serviceWorker.ready;
      return true;
    } catch {
      // Plain HTTP has no service worker, and the Run then warns of its coarse clock.
      return false;
    }
  },
  async mark({ task, seed }, signal) {
    const { markTask } = await import('#features/labs/attempt.ts');
    return markTask(task, seed, signal);
  },
});
