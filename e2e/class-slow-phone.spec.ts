/** Each class plan on a simulated phone: six times slower, with a clock that steps by 1 ms. */
import { CLASS_PLANS } from '#features/class/plans.ts';
import { button, downloadRun, finding } from './bench-page.ts';
import { expect, test } from './fixtures.ts';

for (const { id } of CLASS_PLANS) {
  test(`${id} gives a slow phone a result to hand back`, async ({ page }) => {
    await page.addInitScript('simulation = { slowdown: 6, stepNs: 1e6 }');
    await page.goto(`./#/class/run/${id}`);
    await button(page, 'Run').click();
    await expect(finding(page)).toContainText('Encrypting');
    await expect(page.getByLabel('Your result link')).toHaveValue(/#\/class\/add\/./);

    await page.getByText('Your charts and statistics').click();
    const { status, environment, cells, samples } = await downloadRun(page);
    expect([status, environment.clockStepNs]).toEqual(['complete', 1e6]);
    // A size may be dropped to fit the budget, but never a contender or a worker.
    const timed = samples.map(({ cell, worker }) => ({ ...cells[cell]!, worker }));
    const visits = timed.map((one) => `${one.cipher} ${one.implementation} ${one.worker}`);
    const workers = samples.at(-1).worker;
    expect([workers >= 6, new Set(visits).size]).toEqual([true, 4 * workers]);
    expect(cells.filter(({ problem }) => problem && problem.kind !== 'dropped')).toEqual([]);
    // On a coarse clock a batch lasts ten ticks, so that none is timed as zero.
    expect(Math.min(...samples.map(({ elapsedNs }) => elapsedNs))).toBeGreaterThanOrEqual(10e6);
  });
}
