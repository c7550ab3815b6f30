import { cbc, ctr } from '@noble/ciphers/aes.js';
import { bytesToHex, concatBytes } from '@noble/ciphers/utils.js';
import { Oracle, type Lab, type Stage } from '../lab.ts';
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

export const cookie: Lab = {
  id: 'cookie',
  title: 'A cookie under CTR and CBC',
  kind: 'Break it',
  summary: 'Become the administrator by changing a ciphertext that you cannot read.',
  minutes: 30,
  lesson: 'tampering',
  brief: [
    'A site keeps your role in an encrypted cookie: 16 bytes of IV, and then the ciphertext. It decrypts the cookie, splits it at each `;`, and lets you in if one field is `role=admin`. There is no tag.',
    'You know the layout of the cookie, but not the key. The session field must survive your changes.',
  ],
  helpers: [],
  starter: `/** CTR. The text is "session=", 8 digits that you do not know, and ";role=guest". */
function promoteCtr(cookie) {
  return cookie;
}

/** CBC. The text is "role=guest;session=" and then 8 digits. */
function promoteCbc(cookie) {
  return cookie;
}

/** CBC. The text is "session=", 8 digits, ";name=", your name, and ";role=guest". */
async function promoteByName(register) {
  return register(fromText('x;role=admin'));
}
`,
  stages: [
    {
      id: 'ctr',
      title: 'Flip bits under CTR',
      task: 'Write `promoteCtr(cookie)`, which returns a changed cookie.',
      hints: [
        'A CTR ciphertext is the text XOR a keystream. What does flipping one of its bits do to the text?',
        'XOR “guest” and “admin” together, and XOR that into the right five bytes. Count the IV.',
      ],
      run: attack(ctr, 'promoteCtr', ({ session, issue }) => ({
        cookie: issue(fromText(`${session};role=guest`)),
      })),
    },
    {
      id: 'iv',
      title: 'Change the first block under CBC',
      task: 'Write `promoteCbc(cookie)`. The role is now in the first block.',
      hints: [
        'Flipping a bit of a CBC block turns that block to noise. But what is each decrypted block XORed with?',
        'For the first block, that is the IV, and you have it.',
      ],
      run: attack(cbc, 'promoteCbc', ({ session, issue }) => ({
        cookie: issue(fromText(`role=guest;${session}`)),
      })),
    },
    {
      id: 'sacrifice',
      title: 'Give a block up',
      task: 'Write `promoteByName(register)`. `await register(name)` gives a cookie for any name, after it has replaced each `;` and `=` with `_`. You have 5 queries.',
      hints: [
        'Changing one block changes the next in a way that you control, and ruins the block itself. Choose a name with a block to spare.',
        'The name starts at byte 22. Ten bytes fill that block, and sixteen more can be ruined. Put a harmless form of `;role=admin` after them.',
      ],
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
