import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { crossingNs, madeRun } from '#core/run/made-run.test-support.ts';
import { cipherbench } from '../bundle.test-support.ts';
import { path, saved } from './scratch.test-support.ts';

const OPENSSL = `type             16 bytes    256 bytes
aes-128-gcm     400000.00k  2000000.00k
`;

test('a report of several Runs compares them, and is itself data', async () => {
  const chromium = saved('a.json', madeRun(crossingNs));
  const firefox = saved(
    'b.json',
    madeRun((where) => 2 * crossingNs(where), { id: 'b', browser: 'Firefox' }),
  );
  const inputs = [chromium, firefox, chromium, saved('openssl.txt', OPENSSL)];
  const outcome = await cipherbench(['report', ...inputs, '--out', path('report.html')]);
  expect(outcome).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringContaining('counted once'),
  });

  const html = readFileSync(path('report.html'), 'utf8');
  expect(html).toContain(
    'Chromium ran at 2.00× the speed of Firefox, but a single run cannot show',
  );
  expect(html).toMatch(/<text[^>]*>Native OpenSSL/);
  expect(html).not.toMatch(/<script|<link|\ssrc=|href="(?!#|data:)/);
  const [recovered, original] = await Promise.all([
    cipherbench(['convert', path('report.html')]),
    cipherbench(['convert', chromium, firefox]),
  ]);
  expect(recovered.stdout.trim().split('\n')).toHaveLength(1 + 2 * 8 * 12);
  expect(recovered.stdout).toBe(original.stdout);
});

test('a report of a table takes the model’s flags', async () => {
  const table = saved('t.csv', 'group,ms\na,1\na,2\na,3\nb,4\nb,6\nb,8\n');
  const { stdout } = await cipherbench([
    'report',
    table,
    '--tukey',
    'group',
    '--title',
    'A <b> c',
    '--out',
    '-',
  ]);
  expect(stdout).toContain('<h1>A &lt;b&gt; c</h1>');
  expect(stdout).toContain('Tukey HSD for group');
  expect(stdout).toContain('p = 0.0363');
});

test('bad input ends with code 2, and writes over nothing', async () => {
  const text = JSON.stringify(madeRun(crossingNs));
  const [whole, cut] = [saved('run.json', text), saved('cut.json', text.slice(0, 500))];
  const [damaged, ontoInput] = await Promise.all([
    cipherbench(['report', cut, '--out', path('report.html')]),
    cipherbench(['report', whole, '--out', whole]),
  ]);
  expect(damaged).toMatchObject({ code: 2, stderr: expect.stringMatching(/cut\.json.*damaged/) });
  expect(existsSync(path('report.html'))).toBe(false);
  expect(ontoInput.code).toBe(2);
  expect(readFileSync(whole, 'utf8')).toBe(text);
});
