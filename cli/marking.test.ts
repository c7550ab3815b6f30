import { runInNewContext } from 'node:vm';
import { beforeEach, expect, it, vi } from 'vitest';
import { RUNNER_PROTOCOL } from '#runner/protocol.ts';
import { startSession } from './browsers/session.ts';
import { Interruption } from './exit-codes.ts';
import { runTasks } from './marking.ts';

const PASSED = { passed: 4, failure: null };
const TASKS = ['before', 'odd', 'after'].map((code) => ({ lab: 'cbc', code }));
let browsers;
beforeEach(() => {
  browsers = 0;
  const messages = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => messages.mockRestore();
});

/** Marks through real sessions with a page whose status, for the odd task, is what `odd` gives. */
function mark(odd) {
  return runTasks(TASKS, 'seed', async (work) => {
    browsers++;
    let job;
    const page = {
      document: { readyState: 'complete' },
      cipherbenchRunner: {
        protocol: RUNNER_PROTOCOL,
        start: (_, input) => void (job = input),
        status: () => (job.task?.code === 'odd' ? odd() : { state: 'done', output: PASSED }),
      },
    };
    const driver = {
      goto: async () => void (page.isLastPage = false),
      evaluate: async (expression) => runInNewContext(expression, page),
    };
    const { signal } = new AbortController();
    const settings = { siteUrl: 'http://site/', timeoutMs: 200, givenUp: new Promise(() => {}) };
    await work(await startSession(driver, { ...settings, signal }));
  });
}

const throwing = (error) => () => {
  throw error;
};

it.each([
  ['dies, in a WebDriver’s words', throwing(new Error('invalid session id: page crash or hang'))],
  ['hangs', () => ({ state: 'working', updates: 0 })],
])('fails only the code under which the browser twice %s', async (_, odd) => {
  const outcomes = [...(await mark(odd)).values()];
  expect(outcomes.map(({ passed }) => passed)).toEqual([4, 0, 4]);
  expect(outcomes[1].failure.message).toMatch(/^It crashed the browser/);
  expect(browsers).toBe(3);
});

it('does not hold one crash against a student', async () => {
  const odd = () => (browsers > 1 ? { state: 'done', output: PASSED } : throwing(new Error('?'))());
  expect([...(await mark(odd)).values()]).toEqual([PASSED, PASSED, PASSED]);
});

it.each([
  ['a fault of the page’s own', () => ({ state: 'failed', message: 'The timing crashed.' })],
  ['Ctrl-C', throwing(new Interruption('Interrupted.'))],
])('stops at %s, and blames no student', async (_, odd) => {
  await expect(mark(odd)).rejects.toThrow(/^(The timing crashed|Interrupted)\.$/);
  expect(browsers).toBe(1);
});
