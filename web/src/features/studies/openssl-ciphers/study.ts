import type { Section } from '#core/document/blocks.ts';
import words from '../../../../../content/studies/openssl-ciphers.md?study';
import { tableOf, type ColumnReader, type DataTable } from '#core/document/model.ts';
import { timeBySizeFigures, timeContest } from '../by-size.ts';
import { judgeClaims } from '../claims/claim.ts';
import { estimateOf } from '../claims/quantity.ts';
import { measuredNotes, sectionsBeside, subjectsOf, type Pairing } from '../subject.ts';
import { barOf, standingsFigure, standingsTable, TIME } from '../standings.ts';
import { introduced, type Study } from '../study.ts';
import {
  BOTH_WAYS,
  gridsFor,
  measuredSubjects,
  opensslGrids,
  type Size,
  type Variant,
} from '../subject.ts';
import { CLAIMS } from './claims.ts';
import { AES, AES_CBC, CIPHERS, DESIGN, directionRatio, PUBLISHED } from './design.ts';
import { SIZES, withOldCiphers } from './design.ts';

const LARGEST = SIZES.at(-1)!;

function timesSection(pairing: Pairing): Section {
  return introduced(words, 'times', [
    BOTH_WAYS.map((way) => {
      const contest = timeContest(way, CIPHERS, way, LARGEST);
      return standingsFigure(`Time to ${way} the largest file`, contest, TIME, pairing);
    }),
    timeBySizeFigures(pairing, () => CIPHERS, SIZES),
    SIZES.map((size, at) => {
      const contests = BOTH_WAYS.map((way) => timeContest(way, CIPHERS, way, size));
      return standingsTable(`Table ${at + 1}: ${size.label}`, contests, TIME, pairing);
    }),
  ]);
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
  return introduced(words, 'ratios', [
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
    ratioTable('R at each size', SIZES, pairing),
  ]);
}

export const OPENSSL_CIPHERS: Study = {
  id: 'openssl-ciphers',
  ...words,
  quickSeconds: 35,
  grids(form, _, catalog) {
    const divisor = form === 'full' ? 1 : DESIGN.quickDivisor;
    return [
      ...gridsFor(DESIGN, ['rustcrypto'], divisor),
      ...gridsFor({ ...DESIGN, variants: AES }, ['tuned'], divisor),
      ...gridsFor({ ...DESIGN, variants: [AES_CBC] }, ['webcrypto'], divisor),
      ...opensslGrids(DESIGN, catalog, divisor),
    ];
  },
  evaluate({ runs }) {
    const measured = withOldCiphers(measuredSubjects(DESIGN, runs));
    return {
      ...judgeClaims(words, CLAIMS, [PUBLISHED], measured),
      sections: sectionsBeside(PUBLISHED, measured, (pairing) => [
        timesSection(pairing),
        ratioSection(pairing),
      ]),
    };
  },
};
