import type { Section } from '../../core/document/model.ts';
import { tableOf, type ColumnReader, type DataTable } from '../../core/document/model.ts';
import { timeBySizeFigures, timeContest } from '../by-size.ts';
import { judgeClaims } from '../claims/claim.ts';
import { estimateOf } from '../claims/quantity.ts';
import { measuredNotes, sectionsBeside, subjectsOf, type Pairing } from '../subject.ts';
import { barOf, standingsFigure, standingsTable, TIME } from '../standings.ts';
import type { Study } from '../study.ts';
import { BOTH_WAYS, gridsFor, measuredSubjects, type Size, type Variant } from '../subject.ts';
import { CLAIMS } from './claims.ts';
import { AES, AES_CBC, CIPHERS, DESIGN, directionRatio, PUBLISHED } from './design.ts';
import { SIZES, withOldCiphers } from './design.ts';

const LARGEST = SIZES.at(-1)!;

function timesSection(pairing: Pairing): Section {
  const oldCiphers = 'Triple DES, RC4 and Blowfish are always RustCrypto’s. None is safe to use.';
  return {
    title: 'Times and ranks',
    paragraphs: pairing.here ? [oldCiphers] : [],
    figures: [
      ...BOTH_WAYS.map((way) => {
        const contest = timeContest(way, CIPHERS, way, LARGEST);
        return standingsFigure(`Time to ${way} the largest file`, contest, TIME, pairing);
      }),
      ...timeBySizeFigures(pairing, () => CIPHERS, SIZES),
    ],
    tables: SIZES.map((size, at) => {
      const contests = BOTH_WAYS.map((way) => timeContest(way, CIPHERS, way, size));
      return standingsTable(`Table ${at + 1}: ${size.label}`, contests, TIME, pairing);
    }),
  };
}

function ratioTable(title: string, sizes: Size[], pairing: Pairing): DataTable {
  const columns = sizes.flatMap((size) =>
    subjectsOf(pairing).map((subject): ColumnReader<Variant> => [
      { label: `${size.label}, ${subject.run ? 'measured' : 'published'}`, unit: 'ratio' },
      (cipher) => estimateOf(directionRatio(subject, cipher, size)),
    ]),
  );
  return tableOf(
    title,
    CIPHERS,
    [[{ label: 'Cipher' }, ({ label }) => label], ...columns],
    [
      'The published ratios are recomputed from the published times; the report prints four of them 0.01 off.',
      ...measuredNotes(pairing),
    ],
  );
}

function ratioSection(pairing: Pairing): Section {
  const title = 'R on the largest file';
  const reading = 'Past 1×, encrypting takes longer than decrypting.';
  return {
    title: 'Encrypting against decrypting',
    paragraphs: [
      'R is the time to encrypt ÷ the time to decrypt. The report calls it a speed ratio, but what ' +
        'it prints is this ratio of times: above 1, encryption is the slower.',
    ],
    figures: [
      {
        kind: 'bars',
        title,
        caption: [reading, ...measuredNotes(pairing)].join(' '),
        axis: { label: 'R', unit: 'ratio', scale: 'linear' },
        bars: CIPHERS.flatMap((cipher) =>
          subjectsOf(pairing).flatMap((subject) =>
            barOf(cipher.label, subject, directionRatio(subject, cipher, LARGEST)),
          ),
        ),
        table: ratioTable(title, [LARGEST], pairing),
      },
    ],
    tables: [ratioTable('R at each size', SIZES, pairing)],
  };
}

export const OPENSSL_CIPHERS: Study = {
  id: 'openssl-ciphers',
  title: 'Eight ciphers in OpenSSL',
  byline: 'Muscarà, 2019',
  citation:
    'Giulia Muscarà, “Comparison of symmetric ciphers in OpenSSL”, coursework report, Sapienza, ' +
    '4 November 2019.',
  question: [
    'How do AES-256, Triple DES, Blowfish and RC4 rank, and is decrypting as fast as encrypting?',
    'The report times the openssl enc command on files of 100 kB, 1 MB, 10 MB and 100 MB, with ' +
      'each block cipher in ECB and CBC and RC4 at two key sizes. It averages three trials of user ' +
      'CPU time, and compares the directions by R, the time to encrypt ÷ the time to decrypt.',
  ],
  forms: {
    quick:
      'All eight ciphers in both directions at a hundredth of each size: 1 kB to 1 MB. It leaves ' +
      'out the cost of streaming through main memory. RustCrypto supplies all eight; AES also ' +
      'comes from the tuned build and, in CBC, from Web Crypto.',
    full:
      'The four published sizes, up to 100 MB. RustCrypto supplies all eight; AES also comes from ' +
      'the tuned build and, in CBC, from Web Crypto. Triple DES takes most of the time.',
  },
  quickSeconds: 35,
  method: {
    couldShow: [
      'The order of the four families at 10 and 100 MB, where most gaps are many clock ticks wide and Triple DES takes about a hundred times as long as the fastest AES.',
      'That AES-CBC decrypts faster than it encrypts, which is real: only decryption can work on several blocks at once.',
      'What a user of the command line pays in CPU time, start-up included.',
    ],
    couldNotShow: [
      'Anything at 100 kB, or about AES and RC4 at 1 MB. Every time is a multiple of 4/3 ms, which points to a 4 ms clock averaged over three trials, and twelve of the sixteen smallest are exactly 4.00.',
      'Differences of a few percent between modes or directions. It does not say how much its times varied, and RC4, which does the same work both ways, has R from 0.75 to 1.11.',
      'That AES is the fastest design in software. The report credits lookup tables, but 2.6 GB/s points to the processor’s AES instructions.',
      'An effect of mode in RC4. Its two variants differ only in key length.',
    ],
  },
  grids(form) {
    const divisor = form === 'full' ? 1 : DESIGN.quickDivisor;
    return [
      ...gridsFor(DESIGN, ['rustcrypto'], divisor),
      ...gridsFor({ ...DESIGN, variants: AES }, ['tuned'], divisor),
      ...gridsFor({ ...DESIGN, variants: [AES_CBC] }, ['webcrypto'], divisor),
    ];
  },
  evaluate({ runs }) {
    const measured = withOldCiphers(measuredSubjects(DESIGN, runs));
    return {
      ...judgeClaims(CLAIMS, [PUBLISHED], measured),
      sections: sectionsBeside(PUBLISHED, measured, (pairing) => [
        timesSection(pairing),
        ratioSection(pairing),
      ]),
    };
  },
};
