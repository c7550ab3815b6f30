import type { Catalog } from '#core/catalog/catalog.ts';
import { LEAK_DIRECTIONS, makePlan, type Grid, type Plan } from './plan.ts';

export interface Preset {
  id: string;
  title: string;
  description: string;
  planFor(catalog: Catalog): Plan;
}

const KIB = 1024;
const MIB = 1024 * KIB;

/** A library's main implementation has the library's own id. */
function everyLibrary({ implementations }: Catalog): string[] {
  return implementations
    .filter(({ id, library, isOnRequest }) => id === library && !isOnRequest)
    .map(({ id }) => id);
}

/** A grid that names no implementations times every library. */
function preset(
  id: string,
  title: string,
  description: string,
  budgetSeconds: number,
  grid: Partial<Grid>,
): Preset {
  const settings = { name: id, budgetSeconds, trimToBudget: true };
  const planFor = (catalog: Catalog): Plan =>
    makePlan([{ implementations: everyLibrary(catalog), ...grid }], settings);
  return { id, title, description, planFor };
}

/** The first is what a first visit runs. */
export const PRESETS: [Preset, ...Preset[]] = [
  preset('quick', 'Quick look', 'AES-GCM in WebAssembly against Web Crypto.', 9, {
    implementations: ['rustcrypto', 'tuned-ct', 'tuned', 'webcrypto'],
    messageBytes: [16, 128, KIB, 16 * KIB, 256 * KIB],
  }),
  preset('libraries', 'Libraries', 'AES-GCM and ChaCha20-Poly1305 from every library.', 25, {
    ciphers: ['aes-gcm', 'chacha20-poly1305'],
    keyBits: [256],
    messageBytes: [64, KIB, 16 * KIB, MIB],
  }),
  preset('aead', 'Authenticated ciphers', 'Nine AEADs, all from stock Rust crates.', 20, {
    ciphers: [
      'aes-gcm',
      'aes-gcm-siv',
      'aes-siv',
      'aes-ccm',
      'aes-ocb',
      'aes-eax',
      'chacha20-poly1305',
      'aegis-128l',
      'ascon-aead128',
    ],
    implementations: ['rustcrypto'],
    messageBytes: [64, KIB, 16 * KIB],
  }),
  preset('modes', 'AES modes', 'The five classic modes, in both directions.', 20, {
    ciphers: ['aes-ecb', 'aes-cbc', 'aes-cfb', 'aes-ofb', 'aes-ctr'],
    implementations: ['rustcrypto', 'tuned', 'webcrypto'],
    directions: ['encrypt', 'decrypt'],
  }),
  preset(
    'encrypt-then-mac',
    'Encrypt, then MAC',
    'AES with HMAC, as older apps have it, against GCM.',
    20,
    {
      ciphers: ['aes-gcm', 'aes-cbc-hmac-sha256', 'aes-ctr-hmac-sha256'],
      implementations: ['webcrypto', 'noble', 'forge', 'crypto-js'],
      messageBytes: [256, 16 * KIB],
    },
  ),
  preset('key-sizes', 'Key sizes', 'How much slower 192- and 256-bit keys are.', 15, {
    keyBits: [128, 192, 256],
    implementations: ['rustcrypto', 'tuned', 'webcrypto'],
    messageBytes: [128, 16 * KIB],
  }),
  preset('ghash', 'GHASH tables', 'AES-GCM’s speed and key setup with five table sizes.', 15, {
    implementations: ['ghash-0', 'ghash-256', 'ghash-4k', 'ghash-8k', 'ghash-64k'],
    directions: ['encrypt', 'key-setup'],
    messageBytes: [64, 16 * KIB],
  }),
  preset('leak', 'Who leaks?', 'Whether the time of AES-GCM depends on its secrets.', 45, {
    implementations: ['rustcrypto', 'tuned-ct', 'ghash-64k'],
    directions: LEAK_DIRECTIONS,
  }),
  preset('stream', 'Large files', 'Encrypt generated data or your own file in chunks.', 30, {
    keyBits: [256],
    implementations: ['webcrypto'],
    directions: ['stream'],
    messageBytes: [64 * KIB, MIB, 8 * MIB],
    inFlight: [2],
  }),
  preset(
    'main-thread',
    'Will it freeze?',
    'How long encrypting blocks the page, with and without a worker.',
    25,
    {
      keyBits: [256],
      implementations: ['webcrypto', 'noble'],
      scopes: ['main-thread', 'via-worker'],
      messageBytes: [KIB, 64 * KIB, MIB],
    },
  ),
  preset('cold-start', 'Cold start', 'Each library’s download size and time to start.', 15, {
    ciphers: ['chacha20-poly1305'],
    keyBits: [256],
    directions: ['cold-start'],
  }),
  preset('scaling', 'Concurrency', 'More workers, and more Web Crypto calls in flight.', 30, {
    implementations: ['tuned', 'webcrypto'],
    inFlight: [1, 8],
    workers: [1, 2, 4],
  }),
];
