/** Walks the catalog, so that nothing can be listed without being checked. */

import { createCipheriv, createHmac, getCiphers, hkdfSync, type CipherGCM } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sealedBytesFor, type CipherFacts } from '#core/catalog/catalog.ts';
import type { Bytes } from '#core/catalog/engine.ts';
import { checkImplementation } from '#core/check/check-implementation.ts';
import { expectBytes } from '#core/check/expect-bytes.ts';
import { parseVectors } from '#core/check/vector.ts';
import knownAnswers from '#generated/known-answers.json' with { type: 'json' };
import { CATALOG } from './catalog.ts';
import { checkRow } from './check.ts';
import { probeCatalog, loadEngine } from './load.ts';
import { VARIANTS } from './wasm-module.ts';

const catalog = await probeCatalog();
const KNOWN_ANSWERS = parseVectors(knownAnswers);

/** Every way to run a cipher: each implementation, and every variant of those built from Rust. */
async function contestantsFor(cipher: CipherFacts, keyBits: number) {
  const rows = catalog.rows.filter(
    (row) => row.cipher === cipher.id && row.keyBits === keyBits && !row.unavailable,
  );
  const contestants = rows.flatMap((row) => {
    const facts = catalog.implementations.find(({ id }) => id === row.implementation)!;
    const variants = facts.hasKernel ? VARIANTS : (['simd'] as const);
    return variants.map(async (variant) => ({
      label: `${facts.id} (${variant})`,
      row,
      facts,
      engine: await loadEngine(facts.id, variant),
    }));
  });
  return Promise.all(contestants);
}

const OPENSSL_NAMES = new Set(getCiphers());

/** CFB and OFB with 16-bit segments, which OpenSSL lacks, from their definition and its AES. */
function segmentSeal(mode: string, key: Bytes, iv: Bytes, plaintext: Bytes) {
  const aes = createCipheriv(`aes-${key.length * 8}-ecb`, key, null);
  const sealed = new Uint8Array(plaintext.length);
  const feedback = Buffer.concat([iv, sealed]);
  for (let at = 0; at < plaintext.length; at += 2) {
    const keystream = aes.update(feedback.subarray(at, at + 16));
    for (let i = at; i < Math.min(at + 2, plaintext.length); i++) {
      sealed[i] = plaintext[i] ^ keystream[i - at];
      feedback[16 + i] = mode === 'aes-cfb16' ? sealed[i] : keystream[i - at];
    }
  }
  return sealed;
}

/** The two standards' own words, on OpenSSL's AES and HMAC. */
function encryptThenMacSeal(
  { id, tagBytes }: CipherFacts,
  key: Bytes,
  nonce: Bytes,
  aad: Bytes,
  plaintext: Bytes,
) {
  const [, mode, , hash] = id.split('-');
  const field = (value: number) => Buffer.from(value.toString(16).padStart(16, '0'), 'hex');
  const half = key.length / 2;
  const [aesKey, macKey, iv] =
    mode === 'cbc'
      ? [key.slice(half), key.slice(0, half), nonce]
      : [key.slice(0, 16), key.slice(16), Buffer.concat([nonce], 16)];
  const aes = createCipheriv(`aes-${aesKey.length * 8}-${mode}`, aesKey, iv);
  const text = Buffer.concat([aes.update(plaintext), aes.final()]);
  const read =
    mode === 'cbc'
      ? [aad, nonce, text, field(8 * aad.length)]
      : [field(aad.length), field(text.length), field(tagBytes), nonce, aad, text];
  const tag = createHmac(hash, macKey).update(Buffer.concat(read)).digest().subarray(0, tagBytes);
  return new Uint8Array(Buffer.concat([text, tag]));
}

/** The sealed message according to OpenSSL, or null if it lacks the cipher. */
function opensslSeal(cipher: CipherFacts, key: Bytes, nonce: Bytes, aad: Bytes, plaintext: Bytes) {
  if (cipher.id.endsWith('fb16')) return segmentSeal(cipher.id, key, nonce, plaintext);
  if (cipher.id.includes('hmac')) return encryptThenMacSeal(cipher, key, nonce, aad, plaintext);
  const name = cipher.id.replace('aes-', `aes-${key.length * 8}-`).replace('3des', 'des-ede3');
  if (!OPENSSL_NAMES.has(name)) return null;
  const isAead = cipher.kind === 'aead';
  const options = isAead ? { authTagLength: cipher.tagBytes } : {};
  const openssl = createCipheriv(name, key, nonce, options as never) as CipherGCM;
  if (isAead) openssl.setAAD(aad, { plaintextLength: plaintext.length });
  // OpenSSL's CCM takes a null pointer, which an empty array may have, to mean "no text yet".
  const parts = [openssl.update(unaligned(plaintext, 1)), openssl.final()];
  return new Uint8Array(Buffer.concat(isAead ? [...parts, openssl.getAuthTag()] : parts));
}

function unaligned(bytes: Uint8Array, offset: number): Bytes {
  const view = new Uint8Array(bytes.length + offset).subarray(offset);
  view.set(bytes);
  return view;
}

const bytesOf = (length: number) =>
  fc.uint8Array({ minLength: length, maxLength: length }) as fc.Arbitrary<Bytes>;

const BOUNDARIES = [16, 32, 48, 64, 96, 128, 192, 256, 384, 512, 1024, 2048, 4096, 8192];
const EDGE_LENGTHS = [0, 1, 7, 8, 9, ...BOUNDARIES.flatMap((n) => [n - 1, n, n + 1])];

/** Counter blocks that carry out of the low 8, 32, 64 and 128 bits within a few blocks. */
function nearWrap(nonce: Bytes): Bytes[] {
  return [1, 4, 8, 16].flatMap((bytes) =>
    [0xff, 0xfd, 0xf6].map((last) =>
      nonce
        .slice()
        .fill(0xff, 16 - bytes)
        .fill(last, 15),
    ),
  );
}

function casesFor(cipher: CipherFacts, keyBytes: number) {
  const seed = 20_260_101;
  const lengths = [...EDGE_LENGTHS, ...fc.sample(fc.nat(3000), { seed, numRuns: 8 })];
  const parts = fc.record({
    key: bytesOf(keyBytes),
    nonce: bytesOf(cipher.nonceBytes),
    aadBytes: cipher.acceptsAad ? fc.constantFrom(0, 0, 1, 15, 16, 17, 129, 600) : fc.constant(0),
    offset: fc.nat(7),
    pattern: bytesOf(251),
  });
  const cases = fc.sample(parts, { seed, numRuns: lengths.length }).map((sample, i) => ({
    ...sample,
    aad: new Uint8Array(Buffer.alloc(sample.aadBytes, sample.pattern).reverse()),
    plaintext: new Uint8Array(Buffer.alloc(lengths[i], sample.pattern)),
  }));
  if (cipher.id !== 'aes-ctr') return cases;
  const long = cases[lengths.indexOf(513)];
  return [...cases, ...nearWrap(long.nonce).map((nonce) => ({ ...long, nonce }))];
}

const TARGETS = catalog.ciphers.flatMap((cipher) =>
  cipher.keys.map((key) => ({ name: key.vectorName, cipher, key })),
);

describe.each(TARGETS)('$name', async ({ cipher, key: { bits, bytes, vectorName } }) => {
  const contestants = await contestantsFor(cipher, bits);
  const { nonceBytes, tagBytes } = cipher;
  const create = ({ facts, engine }: (typeof contestants)[number], key: Bytes) =>
    engine.create({ implementation: facts.id, cipher: cipher.id, key, nonceBytes, tagBytes });

  test('passes the check before timing, and has the key setup that its row says', async () => {
    expect(contestants.length).toBeGreaterThan(1);
    for (const subject of contestants) {
      const result = await checkImplementation({
        cipher,
        keyBytes: bytes,
        subject,
        reference: contestants[0],
        knownAnswer: KNOWN_ANSWERS.find(({ algorithm }) => algorithm === vectorName)!,
        messageSizes: [0, 2 ** 24].slice(0, cipher.longMessage ? 2 : 1),
      });
      expect(result, subject.label).toEqual({
        passed: true,
        detail: expect.stringContaining('known answer'),
      });
      const keyed = await create(subject, new Uint8Array(bytes));
      expect(Boolean(keyed.rekey), subject.label).toBe(subject.row.hasKeySetup);
    }
  });

  // All seal to the same bytes and all open those, so each decrypts what every other encrypted.
  test('all implementations agree, with OpenSSL too, and open each other', async () => {
    for (const { key, nonce, aad, plaintext, offset } of casesFor(cipher, bytes)) {
      let expected = opensslSeal(cipher, key, nonce, aad, plaintext);
      const shifted = (bytes: Uint8Array) => unaligned(bytes, offset);
      const room = (length: number) => shifted(new Uint8Array(length));
      for (const contestant of contestants) {
        const what = `${contestant.label}, ${plaintext.length} + ${aad.length} bytes,`;
        const keyed = await create(contestant, shifted(key));
        const header = [shifted(nonce), shifted(aad)] as const;
        const output = room(sealedBytesFor(cipher, plaintext.length));
        const sealed = await keyed.encrypt(...header, shifted(plaintext), output);
        expected ??= sealed.slice();
        expectBytes(sealed, expected, `${what} encrypted`);
        if (cipher.kind === 'hash') continue;
        const opened = await keyed.decrypt(...header, shifted(expected), room(plaintext.length));
        expectBytes(opened, plaintext, `${what} decrypted`);
      }
    }
  });

  if (cipher.kind !== 'aead') return;

  test('a failed decryption releases no plaintext', async () => {
    const [nonce, aad] = [new Uint8Array(nonceBytes).fill(1), new Uint8Array(3).fill(2)];
    const used = cipher.acceptsAad ? aad : new Uint8Array();
    const plaintext = new Uint8Array(300).fill(0x5a);
    for (const contestant of contestants) {
      const keyed = await create(contestant, new Uint8Array(bytes).fill(3));
      const room = new Uint8Array(sealedBytesFor(cipher, 300));
      const sealed = await keyed.encrypt(nonce, used, plaintext, room);
      const forgeries: [Bytes, Bytes, Bytes][] = [
        [nonce, used, sealed.with(150, sealed[150] ^ 1)],
        [nonce, used, sealed.slice(0, -1)],
        [nonce, used, sealed.slice(0, tagBytes - 1)],
        [nonce.with(-1, 0), used, sealed],
      ];
      if (cipher.acceptsAad) forgeries.push([nonce, aad.with(0, 0), sealed]);
      for (const forgery of forgeries) {
        const output = new Uint8Array(Math.max(0, forgery[2].length - tagBytes));
        expect(await keyed.decrypt(...forgery, output), contestant.label).toBeNull();
        expect(Buffer.from(output).includes(plaintext.subarray(0, 8))).toBe(false);
      }
    }
  });
});

test.each(CATALOG.rows.filter((row) => row.unavailable))(
  '$implementation $cipher $keyBits does fail the checks, as it is said to',
  async (row) => {
    const width = /low (\d+) bits/.exec(row.unavailable)?.[1];
    const cause = width
      ? `low ${width === '48' ? 64 : width} bits`
      : /overflow|multiple of the block/;
    expect(await checkRow(row, [])).toEqual({
      passed: false,
      detail: expect.stringMatching(cause),
    });
  },
);

test.each(['rustcrypto', 'noble', 'stablelib'])(
  '%s derives the keys that OpenSSL does',
  async (id) => {
    const [secret, salt] = fc.sample(bytesOf(32), { seed: 5, numRuns: 2 });
    const { hkdf } = await loadEngine(id);
    expect(hkdf(secret, salt, 48)).toEqual(
      new Uint8Array(hkdfSync('sha256', secret, salt, '', 48)),
    );
  },
);

test('CCM at 16 MiB needs the shorter nonce, and then agrees with OpenSSL', async () => {
  const cipher = catalog.ciphers.find(({ id }) => id === 'aes-ccm')!;
  const { fromBytes, nonceBytes } = cipher.longMessage!;
  const [key, aad, plaintext] = [16, 0, fromBytes].map((length) => new Uint8Array(length).fill(9));
  for (const { facts, engine, label } of await contestantsFor(cipher, 128)) {
    const seal = async (nonce: Bytes) => {
      const request = { implementation: facts.id, cipher: cipher.id, key, tagBytes: 16 };
      const keyed = await engine.create({ ...request, nonceBytes: nonce.length });
      return keyed.encrypt(nonce, aad, plaintext, new Uint8Array(fromBytes + 16));
    };
    await expect(seal(new Uint8Array(cipher.nonceBytes))).rejects.toThrow(
      { asmcrypto: 'illegal dataLength', 'node-crypto': 'Invalid message length' }[facts.id] ??
        'cannot encrypt',
    );
    if (label.includes('baseline')) continue;
    const nonce = new Uint8Array(nonceBytes);
    expectBytes(await seal(nonce), opensslSeal(cipher, key, nonce, aad, plaintext)!, label);
  }
});

test('CBC with HMAC refuses bad padding under a tag that is right', async () => {
  const cipher = catalog.ciphers.find(({ id }) => id === 'aes-cbc-hmac-sha256')!;
  const [key, iv, block] = [32, 16, 16].map((length) => new Uint8Array(length));
  const aes = createCipheriv('aes-128-cbc', key.subarray(16), iv).setAutoPadding(false);
  const ciphertext = aes.update(block);
  const read = Buffer.concat([iv, ciphertext, new Uint8Array(8)]);
  const tag = createHmac('sha256', key.subarray(0, 16)).update(read).digest().subarray(0, 16);
  const sealed = new Uint8Array([...ciphertext, ...tag]);
  const contestants = await contestantsFor(cipher, 128);
  expect(contestants.map(({ facts }) => facts.id)).toContain('webcrypto');
  const lenient = [];
  for (const { facts, engine, label } of contestants) {
    const request = { implementation: facts.id, cipher: cipher.id, key };
    const keyed = await engine.create({ ...request, nonceBytes: 16, tagBytes: 16 });
    if (await keyed.decrypt(iv, new Uint8Array(), sealed, new Uint8Array(32))) lenient.push(label);
  }
  // The manual says so: crypto-js never checks padding.
  expect(lenient).toEqual(['crypto-js (simd)']);
});
