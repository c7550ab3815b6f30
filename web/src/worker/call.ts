/** Calls to a worker that exposes its functions with Comlink, whose own calls hang if it dies. */
import { wrap, type Remote } from 'comlink';

type Work<Api, Result> = (remote: Remote<Api>) => Promise<Result>;

export type WorkerCaller<Api> = <Result>(work: Work<Api, Result>) => Promise<Result>;

/** For a worker that keeps state between calls. `signal` ends it, and rejects any call under way. */
export function connectWorker<Api>(worker: Worker, signal?: AbortSignal): WorkerCaller<Api> {
  const remote = wrap<Api>(worker);
  const ended = new Promise<never>((_, reject) => {
    const end = (reason: unknown): void => {
      worker.terminate();
      reject(reason);
    };
    if (signal?.aborted) end(signal.reason);
    signal?.addEventListener('abort', () => end(signal.reason));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      end(new Error('Its worker stopped or could not be loaded. Check the connection and reload.'));
    });
  });
  // Ending between calls is no fault.
  ended.catch(() => undefined);
  return (work) => Promise.race([ended, work(remote)]);
}

/** Ends the worker when the work is done, fails or is aborted. */
export function callWorker<Api, Result>(
  worker: Worker,
  work: Work<Api, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return connectWorker<Api>(worker, signal)(work).finally(() => worker.terminate());
}
