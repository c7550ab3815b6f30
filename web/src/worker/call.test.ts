import { expose } from 'comlink';
import { expect, test, vi } from 'vitest';
import { callWorker, connectWorker } from './call.ts';

const API = {
  double: (x) => 2 * x,
  refuse: () => Promise.reject(new Error('No.')),
  hang: () => new Promise(() => undefined),
};

function fakeWorker() {
  const { port1, port2 } = new MessageChannel();
  expose(API, port2);
  return Object.assign(port1, { terminate: vi.fn(() => port1.close()) });
}

test('a worker is ended after its answer, and after its error', async () => {
  const [first, second] = [fakeWorker(), fakeWorker()];
  expect(await callWorker(first, (api) => api.double(21))).toBe(42);
  await expect(callWorker(second, (api) => api.refuse())).rejects.toThrow('No.');
  expect(first.terminate).toHaveBeenCalled();
  expect(second.terminate).toHaveBeenCalled();
});

test('a call to a worker that dies does not hang', async () => {
  const worker = fakeWorker();
  const answer = callWorker(worker, (api) => api.hang());
  worker.dispatchEvent(new Event('error'));
  await expect(answer).rejects.toThrow('could not be loaded');
});

test('a connection lasts until its signal, which rejects the call under way', async () => {
  const [worker, controller] = [fakeWorker(), new AbortController()];
  const { call } = connectWorker(worker, controller.signal);
  expect([await call((api) => api.double(1)), await call((api) => api.double(2))]).toEqual([2, 4]);
  const answer = call((api) => api.hang());
  controller.abort(new Error('Replaced.'));
  await expect(answer).rejects.toThrow('Replaced.');
  expect(worker.terminate).toHaveBeenCalled();
});
