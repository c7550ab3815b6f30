import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** Each check is a line of JavaScript, run by a Node of its own. */
function runChecks(checks, ...wanted) {
  const list = checks.map(({ code, ...check }) => {
    return { ...check, commandLine: [process.execPath, '-e', code] };
  });
  const module = JSON.stringify(new URL('checks.js', import.meta.url));
  const script = `import(${module}).then((m) => m.runChecks(${JSON.stringify(list)}))`;
  return spawnSync(process.execPath, ['-e', script, 'script', ...wanted], { encoding: 'utf8' });
}

const CHECKS = [
  { name: 'bad', code: 'setTimeout(() => { console.error("why"); process.exit(3); }, 300)' },
  { name: 'last', code: 'console.log("afterwards")', alone: true },
];

it('goes on after a failure, shows its output and exits 1', () => {
  const { status, stdout, stderr } = runChecks(CHECKS);
  expect(stdout).toMatch(/── bad ──\nwhy\nafterwards/);
  expect(stderr).toContain('FAILED  bad\npassed  last');
  expect(status).toBe(1);
});

it('runs only the checks that are named', () => {
  expect(runChecks(CHECKS, 'last')).toMatchObject({ status: 0, stdout: 'afterwards\n' });
});
