import { expect, it } from 'vitest';
import { CATALOG } from '#libraries/catalog.ts';
import { planFromFlags } from './plan-flags.ts';

const WITH_ENGINE = {
  ...CATALOG,
  implementations: [
    ...CATALOG.implementations,
    { ...CATALOG.implementations[0], id: 'mine', hasKernel: false },
  ],
  rows: [
    ...CATALOG.rows,
    ...['aes-gcm', 'aes-siv'].map((cipher) => {
      return { ...CATALOG.rows[0], implementation: 'mine', cipher, keyBits: 256 };
    }),
  ],
};
const gridFor = (flags) =>
  planFromFlags({ impl: 'rustcrypto', engine: ['mine.js'], ...flags }, WITH_ENGINE).grids[0];

it('takes the cipher and key size that the flags leave open from the engine', () => {
  const implementations = ['rustcrypto', 'mine'];
  expect(gridFor({})).toMatchObject({ ciphers: ['aes-gcm'], keyBits: [256], implementations });
  expect(gridFor({ cipher: 'aes-ocb,aes-siv' })).toMatchObject({
    ciphers: ['aes-ocb', 'aes-siv'],
    keyBits: [256],
  });
});

it.each([{ cipher: 'aes-ocb' }, { key: '128' }, { scope: 'kernel' }])(
  'refuses a plan that would leave the engine untimed: %o',
  (flags) => expect(() => gridFor(flags)).toThrow('"mine" has nothing to time in this plan'),
);

const levelsFor = (flags) => planFromFlags(flags, CATALOG).grids[0];

it('takes spaces between the items of every list, as PowerShell passes them', () => {
  const flags = {
    cipher: 'aes-gcm aes-siv',
    impl: 'tuned noble',
    key: '128 256',
    size: '16 128 1KiB',
    direction: 'encrypt decrypt',
    scope: 'per-message kernel',
  };
  expect(levelsFor(flags)).toMatchObject({
    ciphers: ['aes-gcm', 'aes-siv'],
    implementations: ['tuned', 'noble'],
    keyBits: [128, 256],
    messageBytes: [16, 128, 1024],
    directions: ['encrypt', 'decrypt'],
    scopes: ['per-message', 'kernel'],
  });
});

it.each([
  [{ impl: 'Web Crypto,node-forge' }, { implementations: ['webcrypto', 'forge'] }],
  [
    { impl: 'Tuned, Tuned, constant-time, GHASH, 4 KiB table' },
    { implementations: ['tuned', 'tuned-ct', 'ghash-4k'] },
  ],
  [
    { cipher: 'AES-256-GCM,ChaCha20-Poly1305' },
    { ciphers: ['aes-gcm', 'chacha20-poly1305'], keyBits: [256] },
  ],
  [{ cipher: 'AES-128-OCB3 AES-256-OCB3' }, { ciphers: ['aes-ocb'], keyBits: [128, 256] }],
  [
    { cipher: 'RC4-40', key: '40 bits' },
    { ciphers: ['rc4'], keyBits: [40] },
  ],
  [{ cipher: 'AES-128-CBC-HMAC-SHA-256' }, { ciphers: ['aes-cbc-hmac-sha256'] }],
])('takes names as results show them: %o', (flags, levels) => {
  expect(levelsFor(flags)).toMatchObject(levels);
});

it.each([
  [{ cipher: 'AES-128-GCM,AES-256-SIV' }, '--cipher aes-gcm,aes-siv --key 128,256'],
  [{ cipher: 'AES-256-GCM', key: '128' }, '--cipher aes-gcm --key 128,256'],
])('refuses names that no plan would time exactly: %o', (flags, advice) => {
  expect(() => levelsFor(flags)).toThrow(`Write: ${advice}`);
});

it('lets a key size in a cipher’s name override the engine’s', () => {
  expect(() => gridFor({ cipher: 'AES-128-GCM' })).toThrow('"mine" has nothing to time');
});
