import type { Section } from '#core/document/blocks.ts';
import words from '../../../../../content/studies/aes-modes.md?study';
import { timeBySizeFigures, timeContest } from '../by-size.ts';
import { judgeClaims } from '../claims/claim.ts';
import { isPresent } from '../claims/quantity.ts';
import { sectionsBeside, type Pairing } from '../subject.ts';
import { standingsFigure, standingsTable, TIME, type Contest, type Measure } from '../standings.ts';
import { introduced, type Study } from '../study.ts';
import { BOTH_WAYS, gridsFor, measuredSubjects, type Variant } from '../subject.ts';
import { CLAIMS } from './claims.ts';
import { DESIGN, MODES, PUBLISHED, segmentReadings, SIZES, throughput } from './design.ts';

const THROUGHPUT: Measure = { label: 'throughput', unit: 'number', best: 'highest' };

function throughputSection(pairing: Pairing, modes: Variant[]): Section {
  const contests = BOTH_WAYS.map((way): Contest => ({
    setting: way,
    entries: (subject) => modes.map((mode) => throughput(subject, mode, way)),
  }));
  return introduced(words, 'throughput', [
    contests.map((contest) =>
      standingsFigure(`Throughput, ${contest.setting}ing`, contest, THROUGHPUT, pairing),
    ),
    standingsTable('Table IV: throughput in KB/ms', contests, THROUGHPUT, pairing),
  ]);
}

function timesSection(pairing: Pairing, modes: Variant[]): Section {
  return introduced(words, 'times', [
    timeBySizeFigures(pairing, ({ run }) => (run ? modes : MODES), SIZES),
    BOTH_WAYS.map((way) => {
      const contests = SIZES.map((size) => timeContest(size.label, modes, way, size));
      const title = `Table ${way === 'encrypt' ? 'II' : 'III'}: time to ${way}`;
      return standingsTable(title, contests, TIME, pairing);
    }),
  ]);
}

function sections(pairing: Pairing): Section[] {
  const { here } = pairing;
  const modes = DESIGN.variants.filter(
    (mode) => MODES.includes(mode) || (here && isPresent(throughput(here, mode, 'encrypt'))),
  );
  return [throughputSection(pairing, modes), timesSection(pairing, modes)];
}

export const AES_MODES: Study = {
  id: 'aes-modes',
  ...words,
  quickSeconds: 35,
  grids: (form) =>
    form === 'full'
      ? gridsFor(DESIGN, ['tuned'])
      : [
          ...gridsFor(DESIGN, ['tuned'], DESIGN.quickDivisor),
          ...gridsFor({ ...DESIGN, variants: MODES }, ['rustcrypto'], DESIGN.quickDivisor),
        ],
  evaluate({ runs }) {
    const measured = measuredSubjects(DESIGN, runs);
    return {
      ...judgeClaims(words, CLAIMS, [PUBLISHED], measured.flatMap(segmentReadings)),
      sections: sectionsBeside(PUBLISHED, measured, sections),
    };
  },
};
