/** Follows what `choose` says about CI in a real repository, whose clone is shallow as a runner's is. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { MAIN, simulated, start } from './command-line.ts';

test.skip(process.platform === 'win32', 'Needs bash.');

/** So few rounds cannot show a small slowdown, which keeps unchanged code from failing by chance. */
const QUICKLY = '--rounds 6 --json';

test('the check passes when added, runs twice, and fails on a slow open or stream @ci', async () => {
  test.slow();
  const workload = ['--sizes', '1k,2MB', '--decrypt', '0', '--needs', 'no-download'];
  const chosen = await simulated(['choose', ...workload, '--json']);
  expect(chosen.code, chosen.stderr).toBe(0);
  const {
    snippet,
    ci_check: check,
    pick,
    chunk_bytes,
    chunks_in_flight,
  } = JSON.parse(chosen.stdout);
  expect([pick, chunk_bytes]).toEqual([{ cipher: 'aes-gcm', implementation: 'webcrypto' }, 16_384]);
  expect(snippet.files[0].code).toContain(`inFlight: ${chunks_in_flight} }`);

  const folder = mkdtempSync(join(tmpdir(), 'speed-check-'));
  const write = (path: string, text: string, mode?: number) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode });
  };
  write('bin/cipherbench', `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`, 0o755);
  const env = { PATH: `${join(folder, 'bin')}${delimiter}${process.env.PATH}` };
  const shell = (where: string, line: string) =>
    start('bash', ['-ec', line], { cwd: join(folder, where), env }).finished;
  const git = 'git -c user.name=Test -c user.email=test@example.com';
  const runCheck = () => shell('my clone', `${check.commands} ${QUICKLY}`);
  const verdictsOf = (stdout: string) =>
    JSON.parse(stdout).cells.map(({ direction, verdict }) => [direction, verdict === 'regression']);

  try {
    write('origin/README.md', 'An application.');
    await shell(
      'origin',
      `git init -b main; git add .; ${git} commit -m One; ${git} commit --allow-empty -m Two`,
    );
    await shell('.', `git clone --depth 1 "file://${folder}/origin" "my clone"`);
    for (const { name, code } of [...snippet.files, ...check.files])
      write(`my clone/${name}`, code);
    expect(await runCheck()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Nothing was compared'),
    });

    await shell('my clone', `git add .; ${git} commit -m Encrypt; git push origin HEAD:added`);
    await shell('origin', 'git merge added');
    const unchanged = await runCheck();
    expect(unchanged.code, unchanged.stderr).toBe(0);
    expect(new Set(verdictsOf(unchanged.stdout).map(([direction]) => direction))).toEqual(
      new Set(['seal', 'open', 'encrypt-file', 'decrypt-file']),
    );

    const code = readFileSync(join(folder, 'my clone/crypto.js'), 'utf8');
    const spin = (ms: number) =>
      `for (const end = performance.now() + ${ms}; performance.now() < end; );`;
    write(
      'my clone/crypto.js',
      code
        .replace(/async open\(.*\{/, `$& ${spin(20)}`)
        .replace(/function encryptStream\(.*\{/, `$& ${spin(300)}`),
    );
    const slowed = await runCheck();
    expect(slowed.code, slowed.stderr).toBe(1);
    expect(Object.fromEntries(verdictsOf(slowed.stdout))).toEqual({
      seal: false,
      open: true,
      'encrypt-file': true,
      'decrypt-file': false,
    });

    write(
      'my clone/crypto.js',
      code.replace('throw new Error(refusal, { cause });', 'return sealed;'),
    );
    const broken = await runCheck();
    expect([broken.code, broken.stderr]).toEqual([
      1,
      expect.stringContaining('with a changed tag'),
    ]);

    rmSync(join(folder, 'my clone/crypto.js'));
    expect(await runCheck()).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('There is no crypto.js'),
    });
    expect((await shell('my clone', 'git worktree list')).stdout.trim().split('\n')).toHaveLength(
      1,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
