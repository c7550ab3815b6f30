import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { PINNED_VERSION } from './rust.js';

/** A machine with Rust 1.90 as its default, where rustup adds a toolchain if it is online. */
const PROGRAMS = {
  rustc: `[ "$1" != - ] || exit 1
    [ -z "$RUSTUP_TOOLCHAIN" ] || [ -e "$RUSTUP_TOOLCHAIN" ] || exit 1
    [ "$1" = --version ] && echo "rustc \${RUSTUP_TOOLCHAIN:-1.90.0}" || echo .`,
  rustup: `[ "$1" = --version ] || { [ -n "$ONLINE" ] && echo > "$3"; }`,
};

it('uses the machine’s own Rust until the pinned one is sought and found, and misses a linker', ({
  skip,
}) => {
  skip(process.platform === 'win32', 'needs a POSIX shell');
  const root = mkdtempSync(join(tmpdir(), 'rust-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(import.meta.dirname, join(root, 'scripts', 'setup'), { recursive: true });
  writeFileSync(
    join(root, 'package.json'),
    '{ "type": "module", "engines": { "node": ">=20.0.0" } }',
  );
  mkdirSync(join(root, 'bin'));
  for (const [name, script] of Object.entries(PROGRAMS)) {
    writeFileSync(join(root, 'bin', name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  }
  const chosen = (seeksPin, settings = {}) => {
    const script = `import('./scripts/setup/rust.js').then((rust) =>
      console.log(rust.rustVersion(rust.ensureRust(${seeksPin}))))`;
    const env = { PATH: join(root, 'bin'), CARGO_HOME: root, ...settings };
    const { stdout, stderr } = spawnSync(process.execPath, ['-e', script], { cwd: root, env });
    return String(stdout).trim() || String(stderr);
  };

  expect(chosen(false, { ONLINE: 'yes' })).toBe('1.90.0');
  expect(chosen(true)).toBe('1.90.0');
  expect(chosen(undefined, { CIPHERBENCH_RUST: 'pinned' })).toContain(
    `needs Rust ${PINNED_VERSION}`,
  );
  expect(chosen(true, { ONLINE: 'yes' })).toBe(PINNED_VERSION);
  expect(chosen(false)).toBe(PINNED_VERSION);

  const linking = `import('./scripts/setup/rust.js').then((rust) => rust.checkLinker(process.env))`;
  const { status, stderr } = spawnSync(process.execPath, ['-e', linking], {
    cwd: root,
    env: { PATH: join(root, 'bin') },
  });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/no linker.*\n.*install/)]);
});
