import { expect, test } from 'vitest';
import { cipherbench } from '../bundle.test-support.ts';
import { folderWith } from './scratch.test-support.ts';

test('bad usage exits 2 with a message, before any browser starts', async () => {
  const mistakes = {
    'run --cipher aes-gmc': 'Unknown cipher "aes-gmc"',
    'run --browser netscape': 'Unknown browser',
    'run --out missing/run.json': 'does not exist',
    'run --out run.csv': '--csv saves CSV',
    'run --json --csv -': 'Only one',
    'run --markdown --out -': 'Only one',
    'study aead-speed --markdown --json': 'cannot be used with',
    'run --size 1 KiB': '"KiB" belongs to no flag',
    'run --size 1TiB': 'limit',
    'run --engine none.js': 'no engine file',
    'run --nonsense': 'unknown option',
    'run --engine times.csv/x.js': 'no engine file',
    'compare only-one.json': 'missing required argument',
    'compare times.csv times.csv': 'holds no Runs',
    'compare times.csv/x times.csv': 'not a directory',
  };
  const cwd = folderWith({ 'times.csv': 'cipher,ms\ngcm,1\n' });
  const env = { CIPHERBENCH_CHROMIUM: process.execPath };
  await Promise.all(
    Object.entries(mistakes).map(async ([line, message]) => {
      const outcome = await cipherbench(line.split(' '), { cwd, env });
      expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
    }),
  );
});

test('every command has help with an example', async () => {
  const commands = (await cipherbench(['--help'])).stdout.match(
    /(?<=^ {2})[a-z]+(?= \[options\])/gm,
  );
  expect(commands).toEqual(expect.arrayContaining(['run', 'compare', 'analyze', 'serve']));
  const outcomes = await Promise.all(commands.map((name) => cipherbench([name, '--help'])));
  expect(outcomes).toMatchObject(
    commands.map((name) => ({
      code: 0,
      stdout: expect.stringMatching(`Examples?:\n  cipherbench ${name} `),
    })),
  );
  const withoutMarkdown = commands.filter((_, at) => !outcomes[at].stdout.includes('--markdown'));
  expect(withoutMarkdown).toEqual(['convert', 'report', 'serve']);
});

test('study refuses bad usage before a browser starts', async () => {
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

test('mark refuses bad input before a browser starts', async () => {
  for (const [args, message] of [
    [['nowhere'], 'Cannot read nowhere'],
    [['examples'], 'There is no submission in examples'],
    [['examples', '--assignment', '#/labs/homework?title=A&labs=cb'], 'cut short'],
  ] as const) {
    expect(await cipherbench(['mark', ...args])).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
});

for (const [args, message] of [
  [['choose', '--rate', 'lots'], /--rate: Give a number/],
  [['choose', '--preset', 'cat'], /Choose from: chat/],
  [['choose', '--needs', 'nist,nonce-reuse'], /No recommended cipher/],
  [['run', '--engine', 'node.js'], /imports "node:crypto"/],
  [['run', '--engine', 'broken.ts'], /could not be bundled.*broken\.ts/s],
] as const) {
  test(`${args.join(' ')} is refused with its cause`, async () => {
    const cwd = folderWith({
      'node.js': `import 'node:crypto'; export default {};`,
      'broken.ts': 'export default {',
    });
    expect(await cipherbench([...args], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });
}
