import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../scripts/setup/folders.js';
import {
  cipherbench,
  needs,
  simulated,
  startCipherbench,
  TINY_PLAN,
  WHOLE_CHROMIUM,
} from './command-line.ts';

let cwd: string;
const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
test.beforeEach(() => mkdirSync((cwd = test.info().outputPath()), { recursive: true }));

test('one plan runs in three engines, and a missing browser costs only its own results @ci', async () => {
  await needs('chromium', 'firefox', 'webkit');
  const browsers = ['--browser', 'chromium,firefox,./gone/chrome,webkit', '--device', 'Test rig'];
  const files = ['--out', 'runs.json', '--csv', 'samples.csv'];
  const { code, stdout, stderr } = await cipherbench(['run', ...TINY_PLAN, ...browsers, ...files], {
    cwd,
    env: WHOLE_CHROMIUM,
  });
  expect(stderr.match(/^error: .*/gm)).toEqual([
    'error: ./gone/chrome could not start: there is no file at ./gone/chrome',
  ]);
  expect(code).toBe(1);
  expect(stdout).toContain('By browser');

  const runs = JSON.parse(read('runs.json'));
  const names = runs.map(
    ({ environment: { browser, browserVersion } }) => `${browser} ${browserVersion}`,
  );
  for (const name of [/^(Chrom|Edge)\w* \d+\./, /Firefox \d+\./, /(WebKit|Safari)\w* \d+\./]) {
    expect(names).toContainEqual(expect.stringMatching(name));
  }
  for (const [index, run] of runs.entries()) {
    expect(run).toMatchObject({
      status: 'complete',
      environment: { device: 'Test rig', processor: cpus()[0].model.trim() },
    });
    const { startedAt, durationMs } = runs[index - 1] ?? { startedAt: '1970', durationMs: 0 };
    expect(Date.parse(run.startedAt)).toBeGreaterThan(Date.parse(startedAt) + durationMs);
  }
  // A header, then 3 browsers × 2 rounds × the cell and its control.
  expect(read('samples.csv').trim().split('\n')).toHaveLength(13);

  const uses = [
    'analyze runs.json',
    'report runs.json --out r.html',
    'repeats runs.json',
    'compare runs.json runs.json',
  ];
  expect(
    await Promise.all(uses.map((line) => cipherbench(line.split(' '), { cwd }))),
  ).toMatchObject([
    { code: 0 },
    { code: 0 },
    { code: 0, stdout: expect.stringContaining('One run cannot show how far runs differ') },
    { code: 2, stderr: expect.stringContaining('at least 3') },
  ]);
});

test('a plan’s repeats feed compare, which exits 1 on a slowdown', async () => {
  const plan = { impl: 'tuned', size: 64, rounds: 2, seed: 1, repeat: 2 };
  writeFileSync(
    join(cwd, 'plan.json'),
    JSON.stringify({ format: 'cipherbench-plan', version: 1, ...plan }),
  );
  const flags = ['--plan', 'plan.json', '--seed', '5', '--out', 'runs.json'];
  expect((await simulated(['run', ...flags], { cwd })).code).toBe(0);
  const runs = JSON.parse(read('runs.json'));
  expect(runs.map(({ seed }) => seed)).toEqual([5, 6]);
  // A comparison takes three Runs a side.
  runs.push({ ...runs[0], id: 'third' });

  // Set times, so that the verdict does not hang on this machine's noise.
  for (const [name, ns] of Object.entries({ base: 1000, slow: 1250 })) {
    mkdirSync(join(cwd, name));
    for (const [index, run] of runs.entries()) {
      const samples = run.samples.map((s) => ({ ...s, elapsedNs: s.iterations * (ns + index) }));
      writeFileSync(join(cwd, name, `${index}.json`), JSON.stringify({ ...run, samples }));
    }
  }
  const compare = (...args) =>
    cipherbench(['compare', 'base', 'slow', '--fail-slower', ...args], { cwd });
  const failed = await compare('10%', '--json');
  expect(failed.code).toBe(1);
  expect(JSON.parse(failed.stdout).cells).toMatchObject([
    { ratio: expect.closeTo(1.25), verdict: 'regression' },
  ]);
  expect(await compare('30%', '--markdown')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/\| at most 30% slower +\|/),
  });
});

test('a user’s engine is timed beside the rest, and a wrong one fails its check', async () => {
  writeFileSync(
    join(cwd, 'right.js'),
    readFileSync(join(ROOT, 'examples/chacha20-poly1305-engine.js')),
  );
  writeFileSync(
    join(cwd, 'wrong one.js'),
    `import right from './right.js';
    export default { ...right, id: 'wrong', create: ({ key }) => right.create({ key: key.map(() => 0) }) };`,
  );
  const engines = ['--engine', 'right.js', '--engine', 'wrong one.js'];
  const { code, stdout, stderr } = await cipherbench(['run', ...TINY_PLAN, ...engines, '--json'], {
    cwd,
  });
  expect(stderr).toContain('chacha20-poly1305 from wrong: It failed the correctness check');
  expect(code).toBe(1);
  const { cells, samples } = JSON.parse(stdout);
  const timed = new Set(samples.map(({ cell }) => cells[cell].implementation));
  expect(timed).toEqual(new Set(['example', 'tuned']));
});

test('verify prints the JSON that scripts rely on', async () => {
  // FIPS 197, appendix C.1, and the same with its last digit changed.
  const vector = {
    algorithm: 'AES-128-ECB',
    key: '000102030405060708090a0b0c0d0e0f',
    plaintext: '00112233445566778899aabbccddeeff',
    ciphertext: '69c4e0d86a7b0430d8cdb78070b4c55a',
  };
  const wrong = { ...vector, ciphertext: vector.ciphertext.replace(/a$/, 'b') };
  const unknown = { ...vector, algorithm: 'Camellia' };
  writeFileSync(join(cwd, 'vectors.json'), JSON.stringify([vector, wrong, unknown]));
  const verified = await cipherbench(['verify', '--vectors', 'vectors.json', '--json'], { cwd });
  const { checked, failed, skipped } = JSON.parse(verified.stdout);
  expect([verified.code, checked, skipped]).toEqual([1, 2 * failed, 1]);
  expect(verified.stderr).toContain('Every implementation skipped 1 vector: vector 3, Camellia');
});

test('each finished Run is on disk before the next starts', async () => {
  const flags = ['--repeat', '3', '--out', 'runs.json', '--csv', 'runs.csv'];
  const { printed, finished } = startCipherbench(['run', ...TINY_PLAN, ...flags], { cwd });
  await printed(/\[2\/3\]/);
  const [first] = [JSON.parse(readFileSync(join(cwd, 'runs.json'), 'utf8'))].flat();
  expect(first.status).toBe('complete');
  expect(readFileSync(join(cwd, 'runs.csv'), 'utf8')).toContain(first.id);
  expect((await finished).stderr.match(/^Wrote/gm)).toHaveLength(2);
  expect(JSON.parse(readFileSync(join(cwd, 'runs.json'), 'utf8'))).toHaveLength(3);
});
