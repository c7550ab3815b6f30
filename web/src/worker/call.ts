/** Calls to a worker that exposes its functions with Comlink, whose own calls hang if it dies. */
import { releaseProxy, wrap, type Endpoint, type Remote } from 'comlink';
import { InputError } from '#core/input-error.ts';

type Work<Api, Result> = (remote: Remote<Api>) => Promise<Result>;

/** A worker, or what stands in for one. */
export type Thread = Endpoint & Pick<Worker, 'terminate'>;

export interface WorkerLink<Api> {
  call<Result>(work: Work<Api, Result>): Promise<Result>;
  /** Rejects any call under way. */
  end(reason?: unknown): void;
}

/** An error loses its class between threads, but keeps its name. */
function rethrow(error: unknown): never {
  throw error instanceof Error && error.name === 'InputError'
    ? new InputError(error.message)
    : error;
}

/** For a worker that keeps state between calls. `signal` ends it. */
export function connectWorker<Api>(worker: Thread, signal?: AbortSignal): WorkerLink<Api> {
  const remote = wrap<Api>(worker);
  let end!: WorkerLink<Api>['end'];
  const ended = new Promise<never>((_, reject) => {
    end = (reason = new Error('Its worker was ended.')): void => {
      worker.terminate();
      reject(reason);
    };
  });
  // Until the proxy is released, Comlink holds the worker, and all that its listeners can reach.
  ended.catch(() => remote[releaseProxy]());

  if (signal?.aborted) end(signal.reason);
  signal?.addEventListener('abort', () => end(signal.reason));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    const unloaded = 'Its worker could not be loaded. Check the connection and reload.';
    const { message } = event as ErrorEvent;
    end(new Error(message ? `Its worker crashed: ${message}` : unloaded));
  });
  return {
    call: (work) =>
      Promise.race([ended, Promise.resolve().then(() => work(remote))]).catch(rethrow),
    end,
  };
}

/** Ends the worker when the work is done, fails or is aborted. */
export function callWorker<Api, Result>(
  worker: Thread,
  work: Work<Api, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const { call, end } = connectWorker<Api>(worker, signal);
  return call(work).finally(end);
}
