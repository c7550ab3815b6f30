import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cipherbench, MAIN, startCipherbench } from '../bundle.test-support.ts';
import { saved } from './scratch.test-support.ts';

const TWO_WAY = 'A,B,y\n1,x,0\n1,x,1\n1,z,100\n1,z,101\n2,x,3\n2,x,4\n2,z,103\n2,z,104\n';

test('analyze prints the documented JSON, or tables', async () => {
  const args = [
    'analyze',
    saved('t.csv', TWO_WAY),
    '--response',
    'Y',
    '--factors',
    'a,b',
    '--tukey',
    'a',
  ];
  const { anova, tukey } = JSON.parse((await cipherbench([...args, '--json'])).stdout);
  expect(anova).toMatchObject({
    terms: [{ term: 'A', df: 1, f: expect.closeTo(36) }, { term: 'B' }, { term: 'A:B', ss: 0 }],
    residual: { ss: expect.closeTo(2), df: 4 },
  });
  expect(tukey).toMatchObject([
    { a: '1', b: '2', diff: expect.closeTo(3), p: expect.closeTo(0.003883, 6) },
  ]);
  const [whole, brief] = await Promise.all([cipherbench(args), cipherbench([...args, '--brief'])]);
  expect(whole.stdout).toMatch(/^A +18 +1 +18 +36 +0\.00388/m);
  expect(brief.stdout).toMatch(/^A +18\.0 +1 +36\.0 +0\.00388/m);
  expect([whole, brief].map(({ stdout }) => stdout.includes('Tukey'))).toEqual([true, false]);
});

test('bad input ends with code 2 and prints no result', async () => {
  const outcome = await cipherbench(['analyze', saved('t.csv', TWO_WAY.replace('103', 'slow'))]);
  expect(outcome).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('Line 8, column y'),
  });
});

test('a Run and its converted samples give the same analysis', async () => {
  const run = 'web/src/core/run/samples/simulated-run.json';
  const samples = saved('samples.csv', (await cipherbench(['convert', run])).stdout);
  const analysis = async (path: string) =>
    JSON.parse((await cipherbench(['analyze', path, '--json'])).stdout).anova;
  const [ofSamples, ofRun] = await Promise.all([samples, run].map(analysis));
  expect(ofRun.terms.length).toBeGreaterThan(0);
  expect(ofSamples).toEqual(ofRun);
});

test('a Run’s estimates and pairs are SciPy’s on the workers’ means', async () => {
  const run = 'web/src/core/run/samples/simulated-run.json';
  const { estimates, pairs } = JSON.parse((await cipherbench(['analyze', run, '--json'])).stdout);
  const near = (value: number) => expect.closeTo(value, 3);
  const at64 = (implementation: string) => ({ implementation, key_bits: 128, message_bytes: 64 });
  expect([estimates.length, pairs.length]).toEqual([6, 3]);
  expect(estimates[0]).toMatchObject({
    ...at64('rustcrypto'),
    ns_per_op: near(509.556),
    lower: near(503.9969),
    upper: near(515.1764),
  });
  expect(pairs[0]).toMatchObject({
    a: at64('rustcrypto'),
    b: at64('webcrypto'),
    ratio: near(39.6026),
    lower: near(39.1412),
    upper: near(40.0695),
    verdict: 'faster',
  });
});

test('convert tidies the output of openssl speed', async () => {
  const speed = saved('speed.txt', 'version: 3.0.19\ntype  16 bytes\nAES-128-GCM  42898.63k\n');
  expect((await cipherbench(['convert', speed])).stdout).toMatch(
    /^algorithm,message_bytes,bytes_per_second,version.*\nAES-128-GCM,16,42898630,3\.0\.19,/,
  );
});

test('control characters in a label do not reach a pipe', async () => {
  const table = saved('t.csv', TWO_WAY.replaceAll(',x,', ',x\x07\x9b2J,'));
  for (const command of ['convert', 'analyze']) {
    const { stdout } = await cipherbench([command, table]);
    expect(stdout).toContain('x\\u0007\\u009b2J');
    expect(stdout).not.toMatch(/[^\n\P{Cc}]/u);
  }
});

test('a full disk gives one line', ({ skip }) => {
  skip(process.platform !== 'linux', 'Needs /dev/full.');
  const { status, stderr } = spawnSync('node', [MAIN, 'convert', saved('t.csv', TWO_WAY)], {
    stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
  });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^error: Cannot write.*\n$/)]);
});

test('a signal ends an analysis that is under way', async ({ skip }) => {
  skip(process.platform === 'win32', 'Uses signals.');
  const rows = Array.from({ length: 2e6 }, (_, at) => `${'abc'[at % 3]},${at}`);
  const table = saved('long.csv', ['g,y', ...rows].join('\n'));
  const { child, printed, finished } = startCipherbench(['report', table, '--out', '-']);
  await printed(/Analysing: \d+%/);
  child.kill('SIGTERM');
  expect([(await finished).stdout, child.signalCode]).toEqual(['', 'SIGTERM']);
});
