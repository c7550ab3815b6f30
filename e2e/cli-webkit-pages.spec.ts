/** One path through each page in WebKit, by WebDriver, since Playwright cannot drive a stock WebKit. */
import { findBrowser } from '../cli/browsers/discovery.ts';
import { launchWebDriver } from '../cli/browsers/local-webdriver.ts';
import { madeClass } from '#features/class/made-class.test-support.ts';
import { RUN_WAIT } from './bench-page.ts';
import { codeOf } from './class-codes.ts';
import { expect, test } from './fixtures.ts';

/** Each page, the controls to press on it by their text, and what it must then say. */
const PATHS: [route: string, presses: string[], outcome: RegExp][] = [
  // This comes first, so that the service worker takes over a first visit during its run.
  [
    'bench?impl=rustcrypto,noble&size=64,1KiB&rounds=2',
    ['Run', 'Statistics'],
    /Encrypting 1 KiB[^]*2\.00×[^]*Ranking[^]*ANOVA of/,
  ],
  ['choose?sizes=64&decrypt=0&needs=no-download', ['Measure'], /Use AES-256-GCM from Web Crypto/],
  ['analyze', ['Try an example'], /ANOVA of/],
  ['studies/aead-speed?rounds=1', ['Run'], /As measured/i],
  ['learn/nonce-reuse?step=forge', ['Solve for H'], /GCM verifies the tag and delivers/],
  ['labs/cbc', ['Run'], /Stage 1 did not pass/],
  [`class/add/${codeOf(madeClass(3)[2]!)}`, [], /1 device in the class[^]*was fastest on 1 of 1/],
  ['manual', ['Classroom'], /Serving the room/],
];

function press(text: string) {
  const controls = [...document.querySelectorAll<HTMLButtonElement>('main :is(a, button:enabled)')];
  const control = controls.find(({ innerText }) => innerText.trim() === text);
  control?.click();
  return control ? 'pressed' : `${text} is not in: ${document.querySelector('main')!.innerText}`;
}

test('every page does its job in WebKit', async ({ site }) => {
  test.slow();
  const browser = await findBrowser('webkit');
  const hasDriver = /(WebKitWebDriver|safaridriver)$/.test(browser?.path ?? '');
  test.skip(!process.env.CI && !hasDriver, 'Needs WebKitGTK or Safari.');
  const undo: (() => Promise<unknown>)[] = [];
  try {
    const onClose = (step: () => Promise<unknown>) => undo.unshift(step);
    const driver = await launchWebDriver(browser!.path, {
      timeoutMs: 60_000,
      localSite: null,
      onClose,
    });
    await driver.goto(`${site.url}#/nowhere`);
    await driver.evaluate(
      `String(addEventListener('error', (event) => (window.fault = event.message)))`,
    );
    for (const [route, presses, outcome] of PATHS) {
      await driver.evaluate(`location.hash = '#/${route}'`);
      for (const text of presses) {
        await expect
          .poll(() => driver.evaluate(`(${press})('${text}')`), { ...RUN_WAIT, message: route })
          .toBe('pressed');
      }
      await expect
        .poll(() => driver.evaluate(`document.querySelector('main').innerText`), RUN_WAIT)
        .toMatch(outcome);
    }
    expect(await driver.evaluate('String(window.fault)')).toBe('undefined');
  } finally {
    for (const step of undo) await step();
  }
});
