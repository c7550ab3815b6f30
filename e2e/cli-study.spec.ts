import { mkdirSync, readFileSync } from 'node:fs';
import { cipherbench } from './command-line.ts';
import { expect, test } from './fixtures.ts';

test('study times, saves, and judges the saved Run alike', async () => {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  const saving = ['--out', 'run.json', '--csv', 'samples.csv'];
  const timed = await cipherbench(['study', 'aead-speed', '--full', '--json', ...saving], { cwd });
  expect(timed.code, timed.stderr).toBe(0);
  const { claims, runs } = JSON.parse(timed.stdout);
  expect(runs).toMatchObject([{ status: 'complete', rounds: 3 }]);
  expect(claims.map(({ id }) => id)).toEqual([1, 2, 3, 4, 5, 6]);
  for (const { verdict } of claims) expect(verdict).toMatch(/^(holds|reversed|mixed|unresolved)$/);
  expect(readFileSync(`${cwd}/samples.csv`, 'utf8')).toContain('aes-ocb');

  const [reread, text, other] = await Promise.all([
    cipherbench(['study', 'aead-speed', 'run.json', '--json'], { cwd }),
    cipherbench(['study', 'aead-speed', 'run.json', '--evidence'], { cwd }),
    cipherbench(['study', 'aes-modes', 'run.json'], { cwd }),
  ]);
  expect(JSON.parse(reread.stdout).claims).toEqual(claims);
  expect(text.stdout).toContain('Published: holds. GCM ÷ CCM is 4.18×');
  expect(text.stdout).toContain('Throughput: RustCrypto');
  expect(other).toMatchObject({ code: 2, stderr: expect.stringContaining('timed none of') });
});

test('bad usage is refused before a browser starts', async () => {
  for (const [args, message] of [
    [['nonesuch'], 'aead-anova'],
    [['aead-speed', 'run.json', '--full'], '--full is for timing'],
    [['aead-speed', '--json', '--out', '-'], 'standard output'],
  ] as const) {
    const outcome = await cipherbench(['study', ...args]);
    expect(outcome).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
});
