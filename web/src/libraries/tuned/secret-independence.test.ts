/**
 * Rewrites each built module to record every branch condition and memory address, and requires that
 * record to be the same under any key, nonce, associated data and message of the same lengths.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import initWabt from 'wabt';
import { sealedBytesFor } from '#core/catalog/catalog.ts';
import { BUILT_CATALOG, cipherFacts } from '../built-catalog.ts';
import { VARIANTS } from '../wasm-module.ts';
import { wasmLoader } from '../wasm.ts';

const FEATURES = { relaxed_simd: true };
const HELD = ['i32', 'i64', 'f32', 'f64', 'v128'];

const RECORDER = `
  (global $record (export "record") (mut i64) (i64.const 0))
  (global $third (mut i32) (i32.const 0))
  ${HELD.map((type) => `(global $${type} (mut ${type}) (${type}.const ${type === 'v128' ? 'i64x2 0' : ''} 0))`).join('\n')}
  (func $note (param i32) (result i32)
    (i64.add (global.get $record) (i64.extend_i32_u (local.get 0)))
    (i64.mul (i64.const 0x9e3779b97f4a7c15))
    (global.set $record (i64.rotl (i64.const 29)))
    local.get 0)`;

/** What to put before an instruction, so that its condition or address passes through `$note`. */
function probeFor(instruction) {
  const beneath = (type) => `global.set $${type} call $note global.get $${type}`;
  if (/^(if|br_if|br_table|select|call_indirect)$/.test(instruction)) return 'call $note';
  if (/^memory\.(copy|fill)$/.test(instruction)) {
    return `call $note global.set $third call $note ${beneath('i32')} global.get $third`;
  }
  if (/\.store|\.load\d+_lane/.test(instruction)) return beneath(instruction.split('.')[0]);
  return /\.load/.test(instruction) ? 'call $note' : '';
}

async function recordingEngine(variant) {
  const wabt = await initWabt();
  const built = readFileSync(`web/src/generated/tuned-${variant}.wasm`);
  const text = wabt
    .readWasm(built, FEATURES)
    .toText({})
    .replace(/^ {4,}([a-z][\w.]*)/gm, (_, instruction) => `${probeFor(instruction)} ${instruction}`)
    .replace(/\)\s*$/, () => `${RECORDER})`);
  const { buffer } = wabt.parseWat('recording.wat', text, FEATURES).toBinary({});
  const { instantiate } = WebAssembly;
  let record;
  const spy = vi.spyOn(WebAssembly, 'instantiate').mockImplementation(async (source, imports) => {
    // Node starts a module of its own the first time that `Response` is read.
    if (imports.env) return instantiate(source, imports);
    const made = await instantiate(buffer, imports);
    record = made.instance.exports.record;
    return made;
  });
  const engine = await wasmLoader.load('tuned', variant);
  spy.mockRestore();
  return { engine, record };
}

const seeded = (seed, outputLength) =>
  new Uint8Array(createHash('shake128', { outputLength }).update(seed).digest());

/** Zeros and ones bring out carries and early exits that random bytes would rarely meet. */
const FILLS = [
  (_, length) => new Uint8Array(length),
  (_, length) => new Uint8Array(length).fill(0xff),
  (part, length) => seeded(`a ${part}`, length),
  (part, length) => seeded(`b ${part}`, length),
];
/** Past each threshold: loose blocks, batches, sliced hashing, shared runs, and a second run. */
const LENGTHS = [0, 15, 64, 100, 250, 421, 2900];

/** The record of each fill: a new key, then sealing, opening and refusing at every length. */
async function recordsOf({ engine, record }, row, nonceBytes) {
  const facts = cipherFacts(row.cipher);
  const keyBytes = facts.keys.find(({ bits }) => bits === row.keyBits).bytes;
  const request = { ...row, key: new Uint8Array(keyBytes), nonceBytes, tagBytes: facts.tagBytes };
  const keyed = await engine.create(request);
  // The buffer grows once, before anything is recorded.
  keyed.encrypt(
    new Uint8Array(nonceBytes),
    new Uint8Array(),
    new Uint8Array(8192),
    new Uint8Array(8300),
  );
  return FILLS.map((fill, index) => {
    record.value = 0n;
    keyed.rekey?.(fill('key', keyBytes));
    for (const length of LENGTHS) {
      const [nonce, aad] = [fill('nonce', nonceBytes), fill('aad', facts.acceptsAad ? length : 0)];
      const room = new Uint8Array(sealedBytesFor(facts, length));
      const sealed = keyed.encrypt(nonce, aad, fill('text', length), room);
      if (facts.kind === 'hash') continue;
      expect(keyed.decrypt(nonce, aad, sealed, new Uint8Array(length))).toHaveLength(length);
      if (facts.kind !== 'aead') continue;
      sealed[(facts.tagFirst ? 0 : length) + 5 * index] ^= 1;
      expect(keyed.decrypt(nonce, aad, sealed, new Uint8Array(length))).toBeNull();
    }
    return record.value;
  });
}

const OWN = BUILT_CATALOG.implementations.filter(({ library }) => library === 'tuned');
const ROWS = BUILT_CATALOG.rows.filter((row) => OWN.some(({ id }) => id === row.implementation));

describe.each(VARIANTS)('the %s module', async (variant) => {
  const recording = await recordingEngine(variant);

  test.each(ROWS.filter(({ constantTime }) => constantTime === 'yes'))(
    '$implementation $cipher $keyBits takes one path through code and memory',
    async (row) => {
      // With any other length of nonce, GCM's counter depends on the hash key.
      const others = row.cipher === 'aes-gcm' ? [20] : [];
      for (const nonceBytes of [cipherFacts(row.cipher).nonceBytes, ...others]) {
        expect(new Set(await recordsOf(recording, row, nonceBytes)).size).toBe(1);
      }
    },
  );

  test.each(ROWS.filter(({ constantTime, keyBits }) => constantTime === 'no' && keyBits === 128))(
    '$implementation $cipher is seen to use its tables',
    async (row) => {
      const records = await recordsOf(recording, row, cipherFacts(row.cipher).nonceBytes);
      expect(new Set(records).size).toBe(FILLS.length);
    },
  );
});
