/** What wasm-bindgen makes of `crates/snippets`, so that the code beside this can be type-checked. */
export default function init(options: { module_or_path: URL | Uint8Array }): Promise<unknown>;

export class Key {
  constructor(bytes: Uint8Array);
  static derive(secret: Uint8Array, info: Uint8Array): Key;
  encrypt(nonce: Uint8Array, aad: Uint8Array, plain: Uint8Array): Uint8Array;
  decrypt(nonce: Uint8Array, aad: Uint8Array, sealed: Uint8Array): Uint8Array | undefined;
}
