import { button, countWorkers, RUN_WAIT, TINY_PLAN } from './bench-page.ts';
import { expect, test } from './fixtures.ts';

const RUNS = Number(process.env.SOAK_RUNS ?? 4);
/** Code that loads or compiles late is not a leak, so counting starts after these. */
const WARM_UP_RUNS = 2;
const HEAP_ALLOWANCE_BYTES = 3e6;

test.use({ build: 'shipped' });

/** An ended worker is let go only some collections later, so each count is the least of several. */
async function leastUsage(devtools) {
  const readings = [];
  for (let pass = 0; pass < 5; pass++) {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    readings.push({ usedSize, ...(await devtools.send('Memory.getDOMCounters')) });
  }
  return readings.toSorted((a, b) => a.jsEventListeners - b.jsEventListeners)[0];
}

// Only Chromium reports its heap.
test(`${RUNS} runs with cancels between leave workers and memory flat @chromium @ci`, async ({
  page,
}) => {
  test.setTimeout(60_000 + RUNS * 20_000);
  const workers = await countWorkers(page);
  const devtools = await page.context().newCDPSession(page);
  const usage = [];
  await page.goto(TINY_PLAN.replace('rounds=2', 'rounds=1&show=statistics'));
  for (let count = 0; count < RUNS; count++) {
    // Both clicks are made in the page, so that the run cannot finish between them.
    await button(page, 'Run').evaluate(async (run: HTMLElement) => {
      run.click();
      await new Promise((resolve) => setTimeout(resolve));
      run.click();
    });
    await expect(page.getByText('The run was cancelled')).toBeVisible();
    await button(page, 'Run').click();
    await expect(button(page, 'Run')).toBeEnabled(RUN_WAIT);
    await expect(page.getByRole('table', { name: /^ANOVA/ })).toBeVisible();
    await expect.poll(workers).toBe(0);
    usage.push(await leastUsage(devtools));
  }
  const [settled, last] = [usage[WARM_UP_RUNS - 1]!, usage.at(-1)!];
  expect(last.usedSize - settled.usedSize).toBeLessThan(HEAP_ALLOWANCE_BYTES);
  // One set of results left behind would be most of the page's nodes again.
  expect(last.nodes).toBeLessThan(settled.nodes * 1.25);
  // A worker that is ended but still held keeps its listeners, and a run starts several.
  expect(last.jsEventListeners - settled.jsEventListeners).toBeLessThan(6);
  await expect.poll(() => page.workers().length).toBe(0);
});
