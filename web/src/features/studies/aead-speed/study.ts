import type { Section } from '#core/document/blocks.ts';
import words from '../../../../../content/studies/aead-speed.md?study';
import { AEAD_TIMING_CAUTION } from '#core/import/openssl-rates.ts';
import { judgeClaims } from '../claims/claim.ts';
import {
  sectionsBeside,
  type Pairing,
  gridsFor,
  measuredSubjects,
  opensslGrids,
} from '../subject.ts';
import { standingsFigure, standingsTable, type Contest, type Measure } from '../standings.ts';
import { introduced, type Study } from '../study.ts';
import { CLAIMS } from './claims.ts';
import { DESIGN, PUBLISHED, throughput } from './design.ts';
import { nativeSubjects, OPENSSL_COMMAND, OPENSSL_NEEDS } from './native.ts';

const THROUGHPUT: Measure = { label: 'throughput', unit: 'MB/s', best: 'highest' };
const CONTEST: Contest = {
  setting: '',
  entries: (subject) => DESIGN.variants.map((variant) => throughput(subject, variant)),
};

function sections(pairing: Pairing): Section[] {
  const section = introduced(words, 'throughput', [
    standingsFigure('Encrypting 8,192 bytes', CONTEST, THROUGHPUT, pairing),
    standingsTable('Table 16.1: throughput', [CONTEST], THROUGHPUT, pairing),
  ]);
  return [section];
}

export const AEAD_SPEED: Study = {
  id: 'aead-speed',
  ...words,
  quickSeconds: 8,
  opensslCommand: OPENSSL_COMMAND,
  opensslNotes: [OPENSSL_NEEDS, AEAD_TIMING_CAUTION],
  grids: (form, _, catalog) => [
    ...gridsFor(DESIGN, [
      'rustcrypto',
      'tuned',
      'webcrypto',
      ...(form === 'full' ? ['noble'] : []),
    ]),
    ...opensslGrids(DESIGN, catalog),
  ],
  evaluate({ runs, nativeRates }) {
    const measured = [...nativeSubjects(nativeRates), ...measuredSubjects(DESIGN, runs)];
    const { claims, cautions } = judgeClaims(words, CLAIMS, [PUBLISHED], measured);
    return {
      claims,
      cautions: [...cautions, ...(nativeRates.length > 0 ? [AEAD_TIMING_CAUTION] : [])],
      sections: sectionsBeside(PUBLISHED, measured, sections),
    };
  },
};
