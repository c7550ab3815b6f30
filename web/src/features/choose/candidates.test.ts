import { expect, test } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { candidatesFor, exclusionsFor, idleEngines, whyNoCandidate } from './candidates.ts';

const wanting = (needs) => ({ needs, allowsRust: true });
const keys = (needs, catalog = CATALOG) =>
  candidatesFor(wanting(needs), catalog).map(({ key }) => key);

test('needs narrow the field', () => {
  expect(keys(['nonce-reuse', 'constant-time'])).toEqual(['aes-gcm-siv/256/rustcrypto']);
  expect(keys(['nist', 'no-download'])).toEqual(['aes-gcm/256/webcrypto']);
  expect(keys([]).join()).not.toMatch(/tuned|ghash|cbc|ctr|ecb|rc4|des|blowfish/);
});

test('a cipher leaves the field when its status changes', () => {
  const ciphers = CATALOG.ciphers.map((c) => (c.id === 'aes-gcm' ? { ...c, status: 'broken' } : c));
  expect(keys(['nist'], { ...CATALOG, ciphers })).toEqual([]);
});

test('whatever is left out has a reason', () => {
  const reasons = exclusionsFor(wanting(['nist']), CATALOG);
  const running = candidatesFor(wanting(['nist']), CATALOG).map(({ name }) => name);
  for (const { name } of candidatesFor(wanting([]), CATALOG)) {
    expect(reasons.get(name)).toBe(running.includes(name) ? undefined : 'Not approved by NIST.');
  }
  const offered = candidatesFor(wanting([]), CATALOG).map(({ cipher }) => cipher.name);
  // ChaCha20-Poly1305 is sound, so each library that has it is given its own reason.
  const others = CATALOG.ciphers.filter(({ id }) => id !== 'chacha20-poly1305');
  for (const { name } of others) expect(reasons.has(name)).toBe(!offered.includes(name));
  expect(reasons.get('ChaCha20-Poly1305 from noble')).toMatch(/^Its nonce must not be random/);
  expect(reasons.get('ChaCha20-Poly1305 from Web Crypto')).toMatch(/throws in Firefox/);
});

test('files fix the cipher, and a need that rules it out is told so', () => {
  expect(whyNoCandidate({ ...wanting(['nonce-reuse']), hasFiles: true }, CATALOG)).toMatch(
    /Cobblestone-256, which uses only AES-256-GCM\. Relax “Nonces may repeat”/,
  );
});

test('AEGIS and OCB are left out as specialised, though libsodium and Web Crypto may have them', () => {
  const has = (cipher, id) =>
    CATALOG.rows.some((r) => r.cipher === cipher && r.implementation === id);
  expect([has('aegis-256', 'libsodium'), has('aes-ocb', 'webcrypto')]).toEqual([true, true]);
  expect(keys([]).join()).not.toMatch(/aegis|ocb/);
  const reasons = exclusionsFor(wanting([]), CATALOG);
  expect(reasons.get('AEGIS-256')).toMatch(/^Specialised\. Built for processors' AES instructions/);
  expect(reasons.get('AES-OCB3')).toMatch(/^Specialised\. .* few libraries/);
});

test('needs that nothing meets get the fewest to relax', () => {
  expect(whyNoCandidate(wanting(['nist']), CATALOG)).toBeNull();
  const text = whyNoCandidate(
    wanting(['nonce-reuse', 'constant-time', 'nist', 'no-download']),
    CATALOG,
  );
  expect(text.match(/Relax.*?\./g)).toEqual([
    'Relax “Nonces may repeat” to allow AES-256-GCM from Web Crypto.',
    'Relax “NIST-approved” and “No extra download” to allow AES-256-GCM-SIV from RustCrypto.',
  ]);
});

test('without Rust, the field is what npm installs, and the way back is named', () => {
  const wants = { needs: ['nonce-reuse', 'constant-time'], allowsRust: false };
  expect(candidatesFor(wants, CATALOG)).toEqual([]);
  expect(whyNoCandidate(wants, CATALOG)).toContain(
    'Choose “Rust is an option” to allow AES-256-GCM-SIV',
  );
});

test('an abandoned library is never a candidate, and each of the others has its facts', () => {
  expect(keys([]).join()).not.toMatch(/asmcrypto|crypto-js/);
  const reasons = exclusionsFor(wanting([]), CATALOG);
  expect(reasons.get('AES-256-GCM from asmCrypto')).toMatch(/^Abandoned/);
  expect(reasons.get('crypto-js')).toMatch(/discontinued/);
  for (const { assurance } of CATALOG.implementations.filter(({ thirdParty }) => thirdParty)) {
    expect(new URL(assurance.source).protocol).toBe('https:');
  }
});

test.each([
  [128, [], /^Mine is not ranked. It has none of AES-256-GCM, /],
  [256, ['no-download'], /^Mine is not ranked. Needs a download/],
])('an engine that cannot take part is told why: %i bits', (keyBits, needs, reason) => {
  const catalog = {
    ...CATALOG,
    implementations: [...CATALOG.implementations, { id: 'mine', name: 'Mine' }],
    rows: [...CATALOG.rows, { ...CATALOG.rows[0], keyBits, implementation: 'mine' }],
  };
  expect(idleEngines(wanting(needs), catalog)).toEqual([expect.stringMatching(reason)]);
});
