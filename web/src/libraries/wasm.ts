/**
 * The adapter for every library built from Rust. A message costs one copy in, one call with integer
 * arguments and one copy out, and allocates nothing. `crates/wasm` describes the buffer's layout.
 */

import { sealedBytesFor, type CipherFacts } from '#core/catalog/catalog.ts';
import type { Bytes, CipherRequest, Engine, KeyedCipher } from '#core/catalog/engine.ts';
import type { Hkdf, KernelLoop, KernelOperation } from '#core/catalog/engine.ts';
import type * as Bindings from '#generated/rustcrypto-simd.js';
import { BUILT_CATALOG, cipherFacts } from './built-catalog.ts';
import { unsupported, type Loader } from './library.ts';
import { startModule, type Variant } from './wasm-module.ts';

/** Room after the text for padding and a tag. */
const TRAILER_BYTES = 64;
/** Lengths cross into WebAssembly as 32-bit integers. */
const MAX_BYTES = 2 ** 31 - 1;

/** JavaScript's side of the one buffer that all of a module's messages pass through. */
class WasmBuffer {
  /** The whole buffer. A new object whenever it has moved or grown. */
  bytes: Bytes = new Uint8Array();

  constructor(
    private readonly exports: typeof Bindings,
    private readonly memory: WebAssembly.Memory,
  ) {}

  /** Returns the whole buffer, at least this long. */
  reserve(length: number): Bytes {
    if (length > this.bytes.length) this.grow(length);
    return this.bytes;
  }

  /** To be called after anything that may have allocated inside the module. */
  refresh(): void {
    this.bytes = new Uint8Array(this.memory.buffer, this.exports.bufferStart());
  }

  private grow(length: number): void {
    if (length > MAX_BYTES || !this.exports.reserve(length)) {
      const mebibytes = Math.ceil(length / 2 ** 20);
      throw new RangeError(`Out of memory: WebAssembly could not get ${mebibytes} MiB.`);
    }
    this.refresh();
  }
}

/** Copies results out of one place in the buffer, making a view only when the last will not do. */
class ResultReader {
  private source: Bytes | null = null;
  private view: Bytes = new Uint8Array();

  copy(source: Bytes, start: number, length: number, output: Bytes): Bytes {
    if (source !== this.source || length !== this.view.length) {
      this.source = source;
      this.view = source.subarray(start, start + length);
    }
    if (length !== output.length) return this.view.slice();
    output.set(this.view);
    return output;
  }
}

class WasmCipher implements KeyedCipher {
  readonly rekey?: (key: Bytes) => void;
  private readonly nonceBytes: number;
  /** With the request's tag length, which a test vector may choose. */
  private readonly facts: CipherFacts;
  private readonly sealedAt: number;
  private readonly sealedReader = new ResultReader();
  private readonly plaintextReader = new ResultReader();

  constructor(
    private readonly keyed: Bindings.Keyed,
    private readonly buffer: WasmBuffer,
    private readonly textAt: number,
    facts: CipherFacts,
    request: CipherRequest,
    hasKeySetup: boolean,
  ) {
    const { nonceBytes, tagBytes } = request;
    this.nonceBytes = nonceBytes;
    this.facts = { ...facts, tagBytes };
    this.sealedAt = facts.tagFirst ? textAt - tagBytes : textAt;
    const keyBytes = request.key.length;
    this.rekey = hasKeySetup
      ? (key) => {
          if (key.length !== keyBytes) throw new RangeError(`The key must be ${keyBytes} bytes.`);
          buffer.reserve(keyBytes).set(key);
          keyed.rekey(keyBytes);
        }
      : undefined;
  }

  encrypt(nonce: Bytes, aad: Bytes, plaintext: Bytes, output: Bytes): Bytes {
    const { length } = plaintext;
    const aadAt = this.stage(nonce, aad, length, 0);
    const { bytes } = this.buffer;
    bytes.set(plaintext, this.textAt);
    if (!this.keyed.encrypt(length, aadAt, aad.length)) {
      throw new RangeError(`${this.facts.name} cannot encrypt ${length} bytes with this nonce.`);
    }
    const sealedBytes = sealedBytesFor(this.facts, length);
    if (this.facts.kind !== 'hash') {
      return this.sealedReader.copy(bytes, this.sealedAt, sealedBytes, output);
    }
    // A hash's tag follows its message, so its place changes with the length: no view can be kept.
    for (let i = 0; i < sealedBytes; i++) output[i] = bytes[this.textAt + length + i]!;
    return output;
  }

  decrypt(nonce: Bytes, aad: Bytes, sealed: Bytes, output: Bytes): Bytes | null {
    const aadAt = this.stage(nonce, aad, sealed.length, 0);
    const { bytes } = this.buffer;
    bytes.set(sealed, this.sealedAt);
    const length = this.keyed.decrypt(sealed.length, aadAt, aad.length);
    return length < 0 ? null : this.plaintextReader.copy(bytes, this.textAt, length, output);
  }

  kernel(operation: KernelOperation, nonce: Bytes, aad: Bytes, input: Bytes): KernelLoop {
    const { keyed } = this;
    const { length } = input;
    const aadBytes = aad.length;
    if (operation === 'encrypt') {
      const aadAt = this.stage(nonce, aad, length, 0);
      this.buffer.bytes.set(input, this.textAt);
      return (iterations) => keyed.encryptRepeatedly(length, aadAt, aadBytes, iterations);
    }
    const aadAt = this.stage(nonce, aad, length, length);
    this.buffer.bytes.set(input, aadAt + aadBytes);
    return (iterations) => keyed.decryptRepeatedly(length, aadAt, aadBytes, iterations);
  }

  kernelResult(operation: KernelOperation, messageBytes: number): Bytes {
    const { bytes } = this.buffer;
    if (operation === 'decrypt') return bytes.slice(this.textAt, this.textAt + messageBytes);
    const start = this.facts.kind === 'hash' ? this.textAt + messageBytes : this.sealedAt;
    return bytes.slice(start, start + sealedBytesFor(this.facts, messageBytes));
  }

  /** Makes room, writes the nonce and the associated data, and returns where the latter is. */
  private stage(nonce: Bytes, aad: Bytes, textBytes: number, spareBytes: number): number {
    if (nonce.length !== this.nonceBytes) {
      throw new RangeError(`The nonce must be ${this.nonceBytes} bytes.`);
    }
    const aadAt = this.textAt + textBytes - (textBytes % 16) + TRAILER_BYTES;
    const bytes = this.buffer.reserve(aadAt + aad.length + spareBytes);
    bytes.set(nonce);
    if (aad.length) bytes.set(aad, aadAt);
    return aadAt;
  }
}

async function load(library: string, variant: Variant): Promise<Engine> {
  const { bindings, memory } = await startModule<typeof Bindings>(library, variant);
  const { Keyed } = bindings;
  const buffer = new WasmBuffer(bindings, memory);
  const textAt = Keyed.textAt();

  const hkdf: Hkdf = (secret, salt, keyBytes) => {
    const keyAt = secret.length + salt.length;
    const bytes = buffer.reserve(keyAt + keyBytes);
    bytes.set(secret);
    bytes.set(salt, secret.length);
    bindings.deriveKey(secret.length, salt.length, keyBytes);
    return bytes.slice(keyAt, keyAt + keyBytes);
  };

  return {
    ...('deriveKey' in bindings && { hkdf }),
    create(request) {
      const { implementation, cipher, key, nonceBytes, tagBytes, aadList } = request;
      if (aadList) throw unsupported(request);
      // The bindings free it once it has been garbage-collected.
      const keyed = Keyed.create(implementation, cipher, key, nonceBytes, tagBytes);
      buffer.refresh();
      if (!keyed) throw unsupported(request);
      const hasKeySetup = BUILT_CATALOG.rows.some(
        (row) => row.implementation === implementation && row.cipher === cipher && row.hasKeySetup,
      );
      return new WasmCipher(keyed, buffer, textAt, cipherFacts(cipher), request, hasKeySetup);
    },
  };
}

export const wasmLoader: Loader = { load };
