import { crc32 } from 'node:zlib';
import { base32nopad } from '@scure/base';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '#core/input-error.ts';
import { decodeResult, encodeResult, isReadable } from './code.ts';
import { findCodes, MAX_LOG_BYTES } from './find-codes.ts';
import { contentsOf } from './listings.ts';
import { classPlanById } from './own-plans.ts';
import { CLASS_PLANS } from './plans.ts';
import { CONDITIONS, DEVICE_KINDS, GAPS } from './result.ts';

/** Made with Python's struct, zlib and base64 from the layout in docs/classroom.md. */
const SAMPLE =
  'cbclass1xbp2ghkpoaef23sx6aebsqafeaayaaaaaaaaqaaiaaiaaab2gnfzgkztppabtcnjta5aw4zdsn5uwibc2n7b2waaa';
const SAMPLE_2 =
  'cbclass2xcwbppmr3aa3gk3tdoj4xa5bogy2cyzdfmnzhs4dufyytamrufyytml3bmvzs2z3dnuxdcmryfzxg6ytmmuxhozlcmnzhs4dun4f23sx6aebwwnxmqauabjaagaaaaaahizuxezlgn54agmjvgmduc3teojxwszaeljx4hkya';
const SAMPLE_RESULT = {
  plan: CLASS_PLANS[0],
  deviceId: 0x0badcafe,
  kind: 'Phone',
  browser: 'Firefox',
  browserMajor: '153',
  os: 'Android',
  conditions: ['coarse-clock', 'no-web-crypto'],
  startedAtSeconds: null,
  name: 'Zoë',
  times: [
    { ns: 1024, won: false },
    { ns: 512, won: true },
    { ns: 4096, won: false },
    ...['unavailable', 'dropped', 'dropped', 'failed', 'unavailable'],
  ],
};
const SEEDED = { seed: 7, numRuns: 200 };

const find = (content) => [...findCodes('The log', content)];

const time = fc.record({ ns: fc.double({ min: 2, max: 4e9, noNaN: true }), won: fc.boolean() });
const label = fc.stringMatching(/^[A-Za-z0-9]{1,24}$/);
const results = fc.record({
  plan: fc.constantFrom(...CLASS_PLANS),
  deviceId: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  kind: fc.constantFrom(...DEVICE_KINDS),
  browser: label,
  browserMajor: label,
  os: label,
  conditions: fc.subarray([...CONDITIONS]),
  startedAtSeconds: fc.integer({ min: 1, max: 2 ** 32 - 1 }),
  name: fc.string({ unit: fc.constantFrom(...'aZ=<"é李😀'), maxLength: 40, size: 'max' }),
  times: fc.tuple(time, ...Array(7).fill(fc.oneof(time, fc.constantFrom(...GAPS)))),
});
const codes = results.map(encodeResult);

/** A code with a right length and checksum around any bytes. */
function sealed(payload, version = 1) {
  const bytes = Buffer.alloc(5 + Math.ceil(payload.length / 5) * 5);
  bytes.set(payload, 5);
  bytes[0] = bytes.length / 5;
  bytes.writeUInt32BE(crc32(bytes.subarray(5)), 1);
  return `cbclass${version}x${base32nopad.encode(bytes).toLowerCase()}`;
}

describe('a result code', () => {
  test('of version 1 is read as stored', () => {
    expect(decodeResult(SAMPLE)).toEqual(SAMPLE_RESULT);
  });

  test('of version 2 is read and written as stored, with a plan of the lecturer’s own', () => {
    const result = {
      ...SAMPLE_RESULT,
      plan: classPlanById('encrypt.64,decrypt.1024.16/aes-gcm.128.noble.webcrypto'),
      startedAtSeconds: Date.UTC(2027, 0, 1) / 1000,
      times: SAMPLE_RESULT.times.slice(0, 4),
    };
    expect(decodeResult(SAMPLE_2)).toEqual(result);
    expect(encodeResult(result)).toBe(SAMPLE_2);
  });

  test('gives back every field, and each time to 0.04%', () => {
    const roundTrip = ({ times, ...fields }) => {
      const { times: read, ...readFields } = decodeResult(encodeResult({ ...fields, times }));
      expect(readFields).toEqual(fields);
      times.forEach((sent, at) => {
        if (typeof sent === 'string') return expect(read[at]).toBe(sent);
        expect(read[at].won).toBe(sent.won);
        expect(Math.abs(read[at].ns / sent.ns - 1)).toBeLessThan(0.0004);
      });
    };
    fc.assert(fc.property(results, roundTrip), SEEDED);
  });

  test('is found whole at its greatest length, with its name cut to one line of 40', () => {
    const long = '😀'.repeat(99);
    const fields = { browser: long, browserMajor: long, os: long, name: long };
    const [code] = find(encodeResult({ ...SAMPLE_RESULT, ...fields }));
    expect(decodeResult(code).name).toBe('😀'.repeat(40));
    const untidy = encodeResult({ ...SAMPLE_RESULT, name: ' a\r\n\u202eb\0 ' });
    expect(decodeResult(untidy).name).toBe('a b');
  });

  test('is damaged by any changed character, and by any cut', () => {
    const letters = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz234567');
    const harm = (code, place, letter) => {
      const at = 9 + (place % (code.length - 9));
      fc.pre(code[at] !== letter);
      const changed = code.slice(0, at) + letter + code.slice(at + 1);
      expect(find(`${changed} ${code.slice(0, at)}`).map(decodeResult)).toEqual([
        'damaged',
        'damaged',
      ]);
    };
    fc.assert(fc.property(codes, fc.nat(), letters, harm), SEEDED);
  });

  test.each([1, 2])(
    'of version %i, with a right checksum around other bytes, is refused or is fit to show',
    (version) => {
      const payload = base32nopad
        .decode([SAMPLE, SAMPLE_2][version - 1].slice(9).toUpperCase())
        .slice(5);
      const edits = fc.array(fc.tuple(fc.nat(payload.length - 1), fc.nat(255)), { maxLength: 6 });
      const outcomes = new Set();
      const read = (changes, cut) => {
        const bytes = payload.slice();
        for (const [at, value] of changes) bytes[at] = value;
        const outcome = decodeResult(sealed(bytes.subarray(0, bytes.length - cut), version));
        outcomes.add(isReadable(outcome) ? 'read' : outcome);
        if (!isReadable(outcome)) return;
        expect(contentsOf(outcome).join()).not.toMatch(/undefined|NaN|\p{Cc}/u);
      };
      fc.assert(fc.property(edits, fc.oneof(fc.constant(0), fc.nat(payload.length)), read), SEEDED);
      expect([...outcomes].sort()).toEqual(['damaged', 'newer', 'read']);
    },
  );

  test('of a later version or an unknown plan is newer, not damaged', () => {
    expect(find(SAMPLE.replace('1x', '12x')).map(decodeResult)).toEqual(['newer']);
    expect(decodeResult(sealed([200, 1, 2, 3, 4]))).toBe('newer');
  });
});

const wrapped = (joint) => (link) => link.match(/.{1,23}/g).join(joint);
const CHATS = {
  'a full stop': (link) => `Here: ${link}.`,
  brackets: (link) => `(<${link}>)!`,
  Markdown: (link) => `_**[mine](${link})**_`,
  'a word run on': (link) => `${link}thanks`,
  capitals: (link) => link.toUpperCase(),
  'a redirect': (link) => `https://safe.example/?u=${encodeURIComponent(encodeURIComponent(link))}`,
  'a quoted, wrapped e-mail': wrapped('\r\n> > '),
  'quoted-printable': wrapped('=\r\n'),
  'HTML with wrap hints': (link) => `<p>${wrapped('<wbr>')(link)}</p>`,
  'quoted HTML': wrapped('<br>&gt; '),
  'zero-width spaces': wrapped('\u200b'),
  JSON: (link) => JSON.stringify({ text: wrapped('\n> ')(link) }).replaceAll('/', '\\u002F'),
  'a UTF-16 file': (link) => Buffer.from(`\ufeff${link}`, 'utf16le'),
};

describe('searching a log', () => {
  test.each(Object.entries(CHATS))('survives %s', (_, send) => {
    const survives = (code) => {
      expect(find(send(`https://example.org/#/class/add/${code}`))).toEqual([code]);
    };
    fc.assert(fc.property(codes, survives), { ...SEEDED, numRuns: 20 });
  });

  test('finds every code in order, whatever is between them', () => {
    const messages = fc.array(fc.tuple(fc.string({ unit: 'binary' }), codes, fc.string()));
    const findsAll = (all) => {
      expect(find(all.flat().join(''))).toEqual(all.map(([, code]) => code));
    };
    fc.assert(fc.property(messages, findsAll), { ...SEEDED, numRuns: 60 });
  });

  test('takes nothing else for a result', () => {
    const scraps = fc.oneof(
      fc.constantFrom('cbclass', 'cbclass1x', '\n>', 'ſ', SAMPLE.slice(9, 40)),
      fc.string(),
    );
    const findsNone = (parts) => !find(parts.join('')).map(decodeResult).some(isReadable);
    fc.assert(fc.property(fc.array(scraps), findsNone), SEEDED);
  });

  // At this length a quadratic search would not end.
  test.each(['a', '\n', '> ', ' ', 'cbclass', '7'])('gets through 1 MB of %j', (filler) => {
    expect(find(`cbclass1x${filler.repeat(1e6 / filler.length)} ${SAMPLE}`).at(-1)).toBe(SAMPLE);
  });

  test('refuses a log past the limit, and an archive, by name', () => {
    expect(() => find(new Uint8Array(MAX_LOG_BYTES + 1))).toThrow(/^The log is past .* 20 MB/);
    expect(() => find(Uint8Array.of(80, 75, 3, 4, 20))).toThrow(InputError);
  });
});
