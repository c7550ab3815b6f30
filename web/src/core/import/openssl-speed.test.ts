import { expect, test } from 'vitest';
import { cipherOfOpenssl } from './openssl-rates.ts';
import { opensslIn, readSource } from './source.ts';

const read = (...lines) => readSource('speed.txt', lines.join('\r\n'));
const brief = ({ rates }) =>
  rates.map((rate) => [rate.algorithm, rate.messageBytes, rate.bytesPerSecond]);
const HEADER = 'type             16 bytes   1024 bytes';

test('names with spaces, both units, and rates that are not measurements', () => {
  const output = read(
    'LibreSSL 3.3.6',
    HEADER,
    'aes-128 cbc  1234.56k  9000.50 ',
    'rc4  0.00  infk',
  );
  expect(brief(output)).toEqual([
    ['aes-128 cbc', 16, 1234560],
    ['aes-128 cbc', 1024, 9000.5],
  ]);
  expect(output.rates[0].version).toBe('LibreSSL 3.3.6');
  expect(output.notes).toEqual([expect.stringMatching(/2 rates.*rc4/)]);
});

test('a command line tells the direction of its own results only', () => {
  const table = ['version: 3.5.0', HEADER, 'AES-128-CBC  1.00k  2.00k'];
  const { rates } = read('$ openssl speed -decrypt -evp aes-128-cbc', ...table, ...table);
  expect(rates.map(({ direction }) => direction)).toEqual(['decrypt', 'decrypt', null, null]);
  const again = [HEADER, 'AES-128-CBC  1.10k  2.10k'];
  expect(opensslIn([read(...table, table[0], ...again)]).notes).toEqual([
    expect.stringMatching(/-decrypt leaves no mark/),
  ]);
});

const ROW = 'aes-192-ctr  1.50k  2.50k';
const RATES = [
  ['aes-192-ctr', 16, 1500],
  ['aes-192-ctr', 1024, 2500],
];

test.each([
  ['quoted in mail', [`> > ${HEADER}`, `> > ${ROW}`]],
  ['in bold', [`**${HEADER}**`, `**${ROW}**`]],
  ['stamped by a log', [`[  12.5] ${HEADER}`, `[  12.6] ${ROW}`]],
  ['among other lines', ['load 0.52 0.31', HEADER, '$ sensors', 'cpu: 51.00', ROW, 'done in 6 s']],
  ['with a cell too many', [HEADER, `${ROW}  0.00`]],
  [
    'named only by its command',
    ['openssl speed -multi 1 -evp aes-192-ctr', HEADER, 'evp 1.50k 2.50k'],
  ],
])('output %s gives the same rates', (_, lines) => {
  expect(brief(read(...lines))).toEqual(RATES);
});

test.each([
  ['decrypt', ['openssl speed --decrypt --evp aes-192-ctr']],
  ['decrypt', ['openssl speed -evp aes-192-ctr \\', '  -decrypt']],
  ['encrypt', ['openssl speed -decrypt aes-192-cbc']],
])('the direction is %s after %j', (direction, command) => {
  expect(read(...command, HEADER, ROW).rates[0].direction).toBe(direction);
});

test('the same output counts once, in one paste or in two', () => {
  for (const sources of [
    [read(HEADER, ROW, HEADER, ROW)],
    [read(HEADER, ROW), read(HEADER, ROW)],
  ]) {
    const output = opensslIn(sources);
    expect(brief(output)).toEqual(RATES);
    expect(output.notes).toEqual([expect.stringContaining('repeated an earlier row')]);
  }
});

test('the rate of a failed operation gives way to sound ones', () => {
  const failed = read('EVP_Cipher operation failed', HEADER, 'aes-128-siv  90.00k  99.00k');
  const output = opensslIn([failed, read(HEADER, ROW)]);
  expect(brief(output)).toEqual(RATES);
  expect(output.notes.join()).toMatch(/failed operation while it timed aes-128-siv/);
});

test('work divided by far less CPU time gets a warning', () => {
  const notesAfter = (used) =>
    read(`Doing aes-192-ctr for 3s on 16 size blocks: 900 aes-192-ctr's in ${used}s`, HEADER, ROW)
      .notes;
  expect(notesAfter('0.12')).toEqual([expect.stringMatching(/3 s of work by 0.12 s.*-elapsed/)]);
  expect(notesAfter('2.98')).toEqual([]);
});

test.each([
  [true, '3.0.15 AES-256-GCM', '3.0.16 AES-256-GCM'],
  [true, '3.4.0 AES-256-GCM', '3.4.1 AES-256-GCM'],
  [true, '3.5.0 AES-256-GCM', '3.5.0 ChaCha20-Poly1305'],
  [false, '3.0.2 AES-256-GCM', '3.0.2 ChaCha20-Poly1305'],
  [false, '3.0.16 AES-256-GCM', '3.5.0 AES-256-OCB'],
])('a caution on how AEADs are timed: %s for %s and %s', (isDue, ...outputs) => {
  const sources = outputs.map((output, at) => {
    const [version, name] = output.split(' ');
    return read(`version: ${version}`, HEADER, `${name}  1.0${at}k  2.00k`);
  });
  expect(opensslIn(sources).notes.join().includes('a nonce and computes a tag')).toBe(isDue);
});

test('-multi counts the sum and not each process', () => {
  const child = (n) => [`Got: +H:64 from ${n}`, `Got: +F:22:rc4:100.00 from ${n}`];
  const output = read(
    'Forked child 0',
    'Forked child 1',
    ...child(0),
    ...child(1),
    '+F:22:rc4:200.00',
  );
  expect(output.rates).toMatchObject([{ messageBytes: 64, bytesPerSecond: 200, processes: 2 }]);
});

test.each([
  [[ROW, 'aes-256-ctr  1.25k  2.25k'], /no header/],
  [[HEADER, 'rc4  10.00k'], /Line 2: the rates of rc4/],
  [[HEADER, 'rc4  10.00k  204'], /Line 2: the rates of rc4/],
  [['Doing rc4 ops for 3s on 16 size blocks: 5 rc4 ops in 3.00s'], /Include the table/],
])('cut output is refused: %j', (lines, message) => {
  expect(() => read(...lines)).toThrow(message);
});

test.each([
  ['id-aes256-GCM', '1.1.1', { cipher: 'aes-gcm', keyBits: 256 }],
  ['AES-128-GCM-SIV', '3.2.0', { cipher: 'aes-gcm-siv', keyBits: 128 }],
  ['aes-192 cbc', '1.0.2', { cipher: 'aes-cbc', keyBits: 192 }],
  ['des ede3', '1.1.1', { cipher: '3des-cbc', keyBits: 168 }],
  ['des-ede3', '1.1.1', { cipher: '3des-ecb', keyBits: 168 }],
  ['des-ede3', '3.0.19', { cipher: '3des-cbc', keyBits: 168 }],
  ['aes-128 ige', '1.0.2', null],
  ['ChaCha20', '3.0.19', null],
])('%s in %s', (algorithm, version, expected) => {
  expect(cipherOfOpenssl({ algorithm, version })).toEqual(expected);
});
