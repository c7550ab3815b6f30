/** An application's own `crypto.js` as a contender, so that `compare` times what the application calls. */
import type { CipherFacts } from '#core/catalog/catalog.ts';
import { UnsupportedError, type AppModule, type Bytes, type Engine } from '#core/catalog/engine.ts';
import { expectBytes } from '#core/check/expect-bytes.ts';
import { cipherOf, piecesThrough } from '#core/operations/application.ts';
import { standardBytes } from '#core/operations/inputs.ts';
import { countOf } from '#core/format/text.ts';
import { join } from '#core/shipped/bytes.js';
import { cipherFacts } from './built-catalog.ts';
import { UNEXAMINED, type Library } from './library.ts';

/** Its cipher is not known, and may change between two versions, so each kind of export stands for one. */
function standIn(id: string, name: string): CipherFacts {
  const gcm = cipherFacts('aes-gcm');
  return { ...gcm, id, name, keys: gcm.keys.filter(({ bits }) => bits === 256) };
}
export const APP_MESSAGES = standIn('app-messages', 'Messages');
export const APP_FILES = standIn('app-files', 'Files');

/** Empty, shorter than a block, and on each side of a chunk's edge. */
const CHECKED_SIZES = [0, 1, 16_383, 16_384, 40_000];

/** Null where the module has neither `createCipher` nor both streams. */
export function appLibrary(app: AppModule, id: string): (Library & { engine: Engine }) | null {
  const ciphers: CipherFacts[] = [
    ...(app.createCipher ? [APP_MESSAGES] : []),
    ...(app.encryptStream && app.decryptStream ? [APP_FILES] : []),
  ];
  if (ciphers.length === 0) return null;
  const name = `your module (${id})`;
  const facts = { id, name, library: id, version: id, thirdParty: false, hasKernel: false };
  return {
    ciphers,
    implementations: [{ ...facts, asynchronous: true }],
    rows: ciphers.map((one) => ({
      cipher: one.id,
      keyBits: 256,
      implementation: id,
      ...UNEXAMINED,
    })),
    engine: {
      app,
      create() {
        throw new UnsupportedError('An application’s module has no cipher of its own to time.');
      },
    },
  };
}

/** Ways to open what must be refused, by what is wrong with it. */
type Forgeries = Record<string, () => Promise<Bytes>>;

interface Trip {
  sealed: Bytes;
  open(secret: Bytes, sealed: Bytes): Promise<Bytes>;
  forgeries: Forgeries;
}

async function messageTrip(app: AppModule, secret: Bytes, plain: Bytes): Promise<Trip> {
  const aad = standardBytes(5);
  const cipher = await cipherOf(app, secret);
  const sealed = await cipher.seal(plain, aad);
  return {
    sealed,
    open: async (key, bytes) => (await cipherOf(app, key)).open(bytes, aad),
    forgeries: { 'other associated data': () => cipher.open(sealed, aad.toReversed()) },
  };
}

/** A stream puts out its header and each chunk as a piece, so their ends are where a cut is hardest to see. */
async function fileTrip(app: AppModule, secret: Bytes, plain: Bytes): Promise<Trip> {
  const open: Trip['open'] = async (key, bytes) =>
    join(await piecesThrough(bytes, app.decryptStream!, key));
  const pieces = await piecesThrough(plain, app.encryptStream!, secret);
  const cuts = pieces.map((_, count) => [
    `only ${countOf(count, 'piece')} of ${pieces.length}`,
    () => open(secret, join(pieces.slice(0, count))),
  ]);
  return { sealed: join(pieces), open, forgeries: Object.fromEntries(cuts) };
}

/** Its format is its own, so no other code can check its bytes. Throws at the first fault. */
export async function checkApp(app: AppModule, cipher: string): Promise<string> {
  const trip = cipher === APP_FILES.id ? fileTrip : messageTrip;
  const secret = standardBytes(32);
  for (const size of CHECKED_SIZES) {
    const { sealed, open, forgeries: own } = await trip(app, secret, standardBytes(size));
    expectBytes(await open(secret, sealed), standardBytes(size), `opening ${size} bytes`);
    const again = await trip(app, secret, standardBytes(size));
    if (again.sealed.join() === sealed.join())
      throw new Error(`it sealed ${size} bytes alike twice`);
    const forgeries: Forgeries = {
      'a changed tag': () => open(secret, sealed.with(-1, sealed.at(-1)! ^ 1)),
      'its last byte cut off': () => open(secret, sealed.slice(0, -1)),
      'another key': () => open(secret.toReversed(), sealed),
      ...own,
    };
    for (const [fault, attempt] of Object.entries(forgeries)) {
      const opened = await attempt().catch(() => null);
      if (opened) throw new Error(`it opened ${size} bytes with ${fault}`);
    }
  }
  return 'round trip; never seals alike twice; rejects changes, cuts and another key';
}
