/** The crate behind a Rust pick, with the compiler's settings under which it was timed. */
import workspace from '../../../../../Cargo.toml?raw';
import manifest from '../../../../../crates/snippets/Cargo.toml?raw';
import source from '../../../../../crates/snippets/src/lib.rs?raw';
import config from '#libraries/rustcrypto/snippet/config.toml?raw';
import { withSetting, type SourceFile } from './source-file.ts';

const RELEASE_PROFILE = /^\[profile\.release\][^[]*/m.exec(workspace)![0].trim();
const BINDGEN_VERSION = /^wasm-bindgen = "=(.*)"/m.exec(manifest)![1]!;

/** They are run beside `crypto.js`, and leave the module in `pkg`. */
export const CRATE_COMMANDS = [
  'rustup target add wasm32-unknown-unknown',
  `cargo install wasm-bindgen-cli --version ${BINDGEN_VERSION}`,
  'cd cipher',
  'cargo build --release',
  'wasm-bindgen --target web --out-dir ../pkg --out-name cipher target/wasm32-unknown-unknown/release/cipher_for_web.wasm',
  'cd ..',
];

export function crateFor(cipher: string): SourceFile[] {
  const own = withSetting(manifest, /^default = .*/m, `default = ["${cipher}"]`);
  const apart = '# Inside another workspace, the profile above would be ignored.\n[workspace]';
  return [
    { name: 'cipher/Cargo.toml', code: `${own}\n${RELEASE_PROFILE}\n\n${apart}\n` },
    { name: 'cipher/.cargo/config.toml', code: config },
    { name: 'cipher/src/lib.rs', code: source },
    { name: 'cipher/.gitignore', code: '/target/\n' },
  ];
}
