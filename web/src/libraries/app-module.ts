/** An application's own `crypto.js` as a contender, so that `compare` times what the application calls. */
import type { CipherFacts } from '../core/catalog/catalog.ts';
import { UnsupportedError, type AppModule, type Bytes } from '../core/catalog/engine.ts';
import type { Engine } from '../core/catalog/engine.ts';
import { expectBytes } from '../core/check/expect-bytes.ts';
import { cipherOf, throughStream } from '../core/operations/application.ts';
import { standardBytes } from '../core/operations/inputs.ts';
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

/** Its format is its own, so no other code can check its bytes. Throws at the first fault. */
export async function checkApp(app: AppModule, cipher: string): Promise<string> {
  const aad = standardBytes(5);
  const seal = async (secret: Bytes, plain: Bytes): Promise<Bytes> =>
    cipher === APP_FILES.id
      ? throughStream(plain, app.encryptStream!, secret)
      : (await cipherOf(app, secret)).seal(plain, aad);
  const open = async (secret: Bytes, sealed: Bytes): Promise<Bytes> =>
    cipher === APP_FILES.id
      ? throughStream(sealed, app.decryptStream!, secret)
      : (await cipherOf(app, secret)).open(sealed, aad);

  const secret = standardBytes(32);
  for (const size of CHECKED_SIZES) {
    const sealed = await seal(secret, standardBytes(size));
    expectBytes(await open(secret, sealed), standardBytes(size), `opening ${size} bytes`);
    const forgeries = {
      'a changed tag': () => open(secret, sealed.with(-1, sealed.at(-1)! ^ 1)),
      'its last byte cut off': () => open(secret, sealed.slice(0, -1)),
      'another key': () => open(secret.toReversed(), sealed),
    };
    for (const [fault, attempt] of Object.entries(forgeries)) {
      const opened = await attempt().catch(() => null);
      if (opened) throw new Error(`it opened ${size} bytes with ${fault}`);
    }
  }
  return 'round trip; rejects a changed tag, a cut and another key';
}
