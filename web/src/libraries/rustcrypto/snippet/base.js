import init from './pkg/cipher.js';

/** @type {Promise<unknown> | undefined} */
let loading;

/** Loads the module once. A download that failed is tried again by the next call. */
export function loadCrate() {
  if (loading) return loading;
  const url = new URL('./pkg/cipher_bg.wasm', import.meta.url);
  // Node cannot fetch a file, so it reads one.
  const files = Reflect.get(globalThis, 'process')?.getBuiltinModule?.('node:fs');
  const source = files && url.protocol === 'file:' ? files.readFileSync(url) : url;
  loading = init({ module_or_path: source });
  loading.catch(() => (loading = undefined));
  return loading;
}
