/** Known answers in their published layouts. OpenSSL makes the answers, but for Ascon's. */
import { createCipheriv } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readVectorFile } from '#core/check/vector-files.ts';
import knownAnswers from '#generated/known-answers.json' with { type: 'json' };
import { probeCatalog } from './load.ts';
import { verify } from './verify.ts';

const catalog = await probeCatalog();
const [KEY, IV, TEXT, AAD] = ['a1'.repeat(16), 'b2'.repeat(12), 'c3'.repeat(16), 'd4'.repeat(5)];
const bytes = (digits) => Buffer.from(digits, 'hex');

function sealed(mode, text = TEXT, aad = AAD) {
  const cipher = createCipheriv(`aes-128-${mode}`, bytes(KEY), bytes(IV), { authTagLength: 16 });
  cipher.setAAD(bytes(aad), { plaintextLength: text.length / 2 });
  const ct = Buffer.concat([cipher.update(bytes(text)), cipher.final()]).toString('hex');
  return { ct, tag: cipher.getAuthTag().toString('hex') };
}
const { ct, tag } = sealed('gcm');
const FORGED = '00'.repeat(16);

async function outcomeOf(text, cipherName?) {
  const { vectors, notes } = readVectorFile(text, catalog.ciphers, cipherName);
  const { failures, unchecked } = await verify(catalog, { vectors });
  const failed = [...new Set(failures.map(({ subject }) => subject))];
  return { count: vectors.length, failed, unchecked, notes };
}
const passes = (count) => ({ count, failed: [], unchecked: [], notes: [] });

const gcmRecord = (count, own, last) =>
  `Count = ${count}\nKey = ${KEY}\nIV = ${IV}\nCT = ${ct}\nAAD = ${AAD}\nTag = ${own}\n${last}\n`;
const rsp = (...records) =>
  [
    '# GCM Decrypt with keysize 128 test information',
    '[Keylen = 128]\n[Taglen = 128]\n',
    ...records,
  ]
    .join('\n')
    .replaceAll('\n', '\r\n');

test('NIST’s GCM file names its cipher, and a record marked FAIL must be rejected', async () => {
  const sound = gcmRecord(0, tag, `PT = ${TEXT}`);
  expect(await outcomeOf(rsp(sound, gcmRecord(1, FORGED, 'FAIL')))).toEqual(passes(2));
  const { failed } = await outcomeOf(rsp(sound, gcmRecord(1, tag, 'FAIL')));
  expect(failed).toEqual([expect.stringMatching(/^vector 2, AES-GCM \(line 13\)/)]);
});

test('NIST’s CCM file shares a key, and writes an empty field as 00', async () => {
  const answer = sealed('ccm', TEXT, '');
  const text = `# "CCM-VADT" information\n\nPlen = 16\nNlen = 12\nTlen = 16\n\n[Alen = 0]\n
Key = ${KEY}\nNonce = ${IV}\n\nCount = 0\nAdata = 00\nPayload = ${TEXT}\nCT = ${answer.ct}${answer.tag}`;
  expect(await outcomeOf(text)).toEqual(passes(1));
});

test('Ascon’s file needs its cipher named, and has its tag in the ciphertext', async () => {
  const ascon = knownAnswers.find(({ algorithm }) => algorithm.startsWith('Ascon'));
  const text = `Count = 1\nKey = ${ascon.key}\nNonce = ${ascon.nonce}\nPT = ${ascon.plaintext}
AD = ${ascon.aad}\nCT = ${ascon.ciphertext}${ascon.tag}\n`;
  await expect(outcomeOf(text)).rejects.toThrow('--cipher');
  expect(await outcomeOf(text, 'ascon-aead128')).toEqual(passes(1));
});

const acvp = (...testGroups) =>
  JSON.stringify([{ acvVersion: '1.0' }, { algorithm: 'ACVP-AES-GCM', testGroups }]);
const CASE = { key: KEY, iv: IV, aad: AAD, pt: TEXT, ct, tag };

test('ACVP’s groups are read, and what cannot be run is counted', async () => {
  const tests = [CASE, { ...CASE, pt: undefined, tag: FORGED, testPassed: false }];
  const inBits = { testType: 'AFT', payloadLen: 125, tests: [CASE] };
  expect(await outcomeOf(acvp({ testType: 'AFT', tagLen: 128, tests }, inBits))).toEqual({
    ...passes(2),
    notes: ['Left out 1 record: their lengths are not whole bytes.'],
  });
});

test.each([
  [acvp({ tests: [{ key: KEY, iv: IV, pt: TEXT }] }), /questions without answers/],
  ['# AESVS MCT test data for CBC\nCOUNT = 0', /Monte Carlo/],
  ['Count = 0\nnonsense', /Line 2 is not "Name = value"/],
  ['[{"key": "00"', /not complete JSON/],
])('refused: %#', (text, message) => {
  expect(() => readVectorFile(text, catalog.ciphers)).toThrow(message);
});

test.for([['gcm.rsp', 'aes-gcm'], ['acvp.json'], ['other-field-names.json']])(
  'the reported %s passes',
  { tags: 'reference' },
  async ([name, cipherName]) => {
    const url = new URL(`../../../../shared/reference/reported/${name}`, import.meta.url);
    const outcome = await outcomeOf(readFileSync(url, 'utf8'), cipherName);
    expect(outcome).toMatchObject({ failed: [], unchecked: [] });
  },
);
