import { cbc, ctr } from '@noble/ciphers/aes.js';
import { bytesToHex, concatBytes } from '@noble/ciphers/utils.js';
import { Oracle, type Exercise, type Stage } from '../lab.ts';
import { fromText } from '../sandbox/helpers.ts';

type Mode = typeof ctr | typeof cbc;

/** A cookie is its IV and then its ciphertext. */
interface Site {
  /** The field that must survive. */
  session: string;
  issue(text: Uint8Array): Uint8Array;
}

function textOf(cookie: Uint8Array, mode: Mode, key: Uint8Array): string | null {
  try {
    return String.fromCharCode(...mode(key, cookie.slice(0, 16)).decrypt(cookie.slice(16, 1000)));
  } catch {
    return null;
  }
}

/** A stage that gives the student's function its inputs from two sites in turn, and judges its cookie. */
function attack(
  mode: Mode,
  name: string,
  inputsFrom: (site: Site) => Record<string, unknown>,
): Stage['run'] {
  return async ({ bytes, ask }) => {
    for (let round = 0; round < 2; round++) {
      const [key, session] = [bytes(16), `session=${bytesToHex(bytes(4))}`];
      function issue(text: Uint8Array): Uint8Array {
        const iv = bytes(16);
        return concatBytes(iv, mode(key, iv).encrypt(text));
      }
      const reply = await ask(name, inputsFrom({ session, issue }));
      const text =
        textOf(reply.bytes(), mode, key) ?? reply.fail('The site could not decrypt this cookie.');
      const fields = text.split(';');
      if (!fields.includes('role=admin'))
        reply.fail('The site found no field role=admin.', { 'The site read': text });
      if (!fields.includes(session))
        reply.fail(`The field ${session} did not survive.`, { 'The site read': text });
    }
  };
}

export const cookie: Exercise = {
  helpers: [],
  stages: [
    {
      id: 'ctr',
      run: attack(ctr, 'promoteCtr', ({ session, issue }) => ({
        cookie: issue(fromText(`${session};role=guest`)),
      })),
    },
    {
      id: 'iv',
      run: attack(cbc, 'promoteCbc', ({ session, issue }) => ({
        cookie: issue(fromText(`role=guest;${session}`)),
      })),
    },
    {
      id: 'sacrifice',
      run: attack(cbc, 'promoteByName', ({ session, issue }) => {
        const [banned, blank] = [fromText(';='), fromText('_')[0]!];
        const register = new Oracle(5, (name) => {
          const safe = name.map((byte) => (banned.includes(byte) ? blank : byte));
          return issue(concatBytes(fromText(`${session};name=`), safe, fromText(';role=guest')));
        });
        return { register };
      }),
    },
  ],
};
