import type { Section } from '../../core/document/model.ts';
import { timeBySizeFigures, timeContest } from '../by-size.ts';
import { judgeClaims } from '../claims/claim.ts';
import { isPresent } from '../claims/quantity.ts';
import { sectionsBeside, type Pairing } from '../subject.ts';
import { standingsFigure, standingsTable, TIME, type Contest, type Measure } from '../standings.ts';
import type { Study } from '../study.ts';
import { BOTH_WAYS, gridsFor, measuredSubjects, type Variant } from '../subject.ts';
import { CLAIMS } from './claims.ts';
import { DESIGN, MODES, PUBLISHED, segmentReadings, SIZES, throughput } from './design.ts';

const THROUGHPUT: Measure = { label: 'throughput', unit: 'number', best: 'highest' };

function throughputSection(pairing: Pairing, modes: Variant[]): Section {
  const contests = BOTH_WAYS.map((way): Contest => ({
    setting: way,
    entries: (subject) => modes.map((mode) => throughput(subject, mode, way)),
  }));
  return {
    title: 'Throughput',
    paragraphs: [
      'Throughput is the six sizes together ÷ the six times together, so the largest file supplies ' +
        '55% of it. The paper defines CFB and OFB with 16-bit segments, which take eight AES calls ' +
        'a block, yet reports them within 5% of CBC. Both readings are therefore timed: CFB and OFB ' +
        'feed back whole 128-bit blocks, and CFB-16 and OFB-16 follow the paper. The paper has one ' +
        'figure for each mode, which is shown beside both.',
    ],
    figures: contests.map((contest) =>
      standingsFigure(`Throughput, ${contest.setting}ing`, contest, THROUGHPUT, pairing),
    ),
    tables: [standingsTable('Table IV: throughput in KB/ms', contests, THROUGHPUT, pairing)],
  };
}

function timesSection(pairing: Pairing, modes: Variant[]): Section {
  return {
    title: 'Time against size',
    paragraphs: [
      'The published encryption times flatten on small files. They carry a fixed cost of about ' +
        '80 ms, probably the Java virtual machine starting up.',
    ],
    figures: timeBySizeFigures(pairing, ({ run }) => (run ? modes : MODES), SIZES),
    tables: BOTH_WAYS.map((way) => {
      const contests = SIZES.map((size) => timeContest(size.label, modes, way, size));
      const title = `Table ${way === 'encrypt' ? 'II' : 'III'}: time to ${way}`;
      return standingsTable(title, contests, TIME, pairing);
    }),
  };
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
  title: 'Five modes of AES',
  byline: 'Almuhammadi and Al-Hejri, 2017',
  citation:
    'Sultan Almuhammadi and Ibraheem Al-Hejri, “A Comparative Analysis of AES Common Modes of ' +
    'Operation”, 2017. DOI 10.1109/CCECE.2017.7946655.',
  question: [
    'How much does the choice of mode change the speed of AES?',
    'The authors encrypt and decrypt six files, from 530 to 216,189 KB, with AES-128 in ECB, CBC, ' +
      'CFB, OFB and CTR, using Java’s Cipher class. They report one time for each and a throughput ' +
      'for each mode, and find ECB ahead and the rest close together.',
  ],
  forms: {
    quick:
      'Every mode in both directions, with each KB scaled down to a byte: 530 to 216,189 bytes. ' +
      'It leaves out the cost of streaming through main memory, and gives more weight to the cost ' +
      'of a call. The tuned build runs CFB and OFB at both 16 and 128 bits, RustCrypto at 128.',
    full:
      'The six published sizes, up to 216,189 KB, with CFB and OFB at both 16 and 128 bits. Only ' +
      'the tuned build is timed, since RustCrypto’s serial modes would take several times as long.',
  },
  quickSeconds: 35,
  method: {
    couldShow: [
      'That in its Java library, on its machine, ECB led on large files. It is first at each of the three largest sizes, and ahead in throughput by 16% encrypting and 8% decrypting.',
      'That time grows in proportion to size once a file is past about 50 MB.',
    ],
    couldNotShow: [
      'The order of the other four modes. It reports no repeats and no variation, and several rankings rest on gaps under 1%.',
      'Anything about small files. OFB does the same work in both directions, yet at 530 KB it took 107.6 ms to encrypt and 16.8 ms to decrypt, which suggests start-up inside the timing.',
      'The cost of the 16-bit segments that it describes. Its times fit 16-byte segments, or something other than AES dominating.',
      'What parallel work is worth. ECB, CTR, and CBC and CFB when decrypting, can process many blocks at once; its times show no sign that the library did.',
      'That ECB uses least power, which it infers from time without measuring. Nor is speed a reason to use ECB, which shows where a message repeats.',
    ],
  },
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
      ...judgeClaims(CLAIMS, [PUBLISHED], measured.flatMap(segmentReadings)),
      sections: sectionsBeside(PUBLISHED, measured, sections),
    };
  },
};
