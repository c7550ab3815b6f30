/** Finds or installs a Rust toolchain that can build for WebAssembly. */
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { TOOLCHAIN } from './folders.js';
import { attempt, giveUp, outputOf, say } from './programs.js';

const TARGET = 'wasm32-unknown-unknown';
const OLDEST_VERSION = '1.89.0';
/** Speeds depend on the compiler, so the published figures and site come from this one. */
export const PINNED_VERSION = '1.96.0';
export const MUST_BE_PINNED = process.env.CIPHERBENCH_RUST === 'pinned';

/** @typedef {NodeJS.ProcessEnv} Environment */

/** @param {string[]} before @param {string[]} after @returns {Environment} */
function withPath(before, after) {
  // Windows spells it Path, and a second spelling beside it would be ignored.
  const name = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  return { ...process.env, [name]: [...before, process.env[name], ...after].join(delimiter) };
}

const RUSTUP_FOLDER = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'bin');
const SYSTEM = { ...withPath([], [RUSTUP_FOLDER]), RUSTUP_AUTO_INSTALL: '0' };
const RUSTUP = { ...withPath([RUSTUP_FOLDER], []), RUSTUP_AUTO_INSTALL: '0' };
const RUSTUP_PINNED = { ...RUSTUP, RUSTUP_TOOLCHAIN: PINNED_VERSION };
const PRIVATE = withPath([join(TOOLCHAIN, 'bin'), join(TOOLCHAIN, 'Library', 'bin')], []);

/** @param {Environment} env */
export function rustVersion(env) {
  return outputOf(['rustc', '--version'], { env })?.split(' ')[1] ?? '0';
}

/** @param {Environment} env */
function isUsable(env) {
  const libraries = outputOf(['rustc', '--print', 'target-libdir', '--target', TARGET], { env });
  const isRecent = rustVersion(env).localeCompare(OLDEST_VERSION, 'en', { numeric: true }) >= 0;
  return libraries !== null && existsSync(libraries) && isRecent;
}

/** The pinned version if it is present, and otherwise any that will do. @param {boolean} onlyPinned */
function findToolchain(onlyPinned) {
  const usable = [PRIVATE, SYSTEM, RUSTUP, RUSTUP_PINNED].filter(isUsable);
  const pinned = usable.find((env) => rustVersion(env) === PINNED_VERSION);
  return onlyPinned ? pinned : (pinned ?? usable[0]);
}

/** @param {string[]} args */
function rustup(...args) {
  if (outputOf(['rustup', '--version'], { env: RUSTUP }) === null) return;
  say(`Running rustup ${args.join(' ')}…`);
  // Behind a firewall rustup would wait three minutes, several times over.
  const env = { RUSTUP_DOWNLOAD_TIMEOUT: '15', RUSTUP_MAX_RETRIES: '0', ...RUSTUP };
  attempt(['rustup', ...args], { env });
}

/** It goes beside the machine's own toolchain, which stays the default. */
function installWithRustup() {
  const parts = ['--profile=minimal', '--component=clippy,rustfmt', `--target=${TARGET}`];
  rustup('toolchain', 'install', PINNED_VERSION, '--no-self-update', ...parts);
}

function installWithMicromamba() {
  // A shell that has run `micromamba shell init` knows it only as a function, and by this variable.
  const micromamba = process.env.MAMBA_EXE ?? 'micromamba';
  if (outputOf([micromamba, '--version']) === null) return;
  say(`Installing Rust ${PINNED_VERSION} into .toolchain with micromamba…`);
  const packages = ['rust', `rust-std-${TARGET}`].map((name) => `${name}=${PINNED_VERSION}`);
  const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  rmSync(TOOLCHAIN, { recursive: true, force: true });
  attempt([micromamba, 'create', '--prefix', TOOLCHAIN, ...flags, ...packages]);
}

/** The environment in which `cargo` is the right one.
 * @param {boolean} seeksPin Installs the pinned version even where another would do.
 * @returns {Environment} */
export function ensureRust(seeksPin = MUST_BE_PINNED) {
  for (const install of [installWithRustup, installWithMicromamba]) {
    const env = findToolchain(seeksPin);
    if (env) return env;
    install();
  }
  if (!findToolchain(false)) rustup('target', 'add', TARGET);
  const wanted = MUST_BE_PINNED ? PINNED_VERSION : `${OLDEST_VERSION} or later`;
  return (
    findToolchain(MUST_BE_PINNED) ??
    giveUp(
      `Cipherbench needs Rust ${wanted} with the WebAssembly target.\n` +
        'Install rustup from https://rustup.rs, or micromamba, and try again.',
    )
  );
}

/** @type {Record<string, string>} */
const LINKER_ADVICE = {
  darwin: 'xcode-select --install',
  win32:
    'winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"',
  linux: 'sudo apt-get install build-essential   (on Fedora: sudo dnf install gcc)',
};

/** The build runs Rust programs on this machine too, and rustup brings no linker for those.
 * @param {Environment} env */
export function checkLinker(env) {
  const cwd = mkdtempSync(join(tmpdir(), 'cipherbench-'));
  const links = attempt(['rustc', '-'], { cwd, env, input: 'fn main() {}', stdio: ['pipe', 2, 2] });
  rmSync(cwd, { recursive: true, force: true });
  if (links) return;
  giveUp(
    `Rust could not link a program, so it probably has no linker. To install one, run:\n  ${LINKER_ADVICE[process.platform] ?? LINKER_ADVICE.linux}`,
  );
}
