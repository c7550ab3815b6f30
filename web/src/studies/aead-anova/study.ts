import { judgeClaims } from '../claims/claim.ts';
import { sectionsBeside, gridsFor, measuredSubjects } from '../subject.ts';
import type { Study } from '../study.ts';
import { anovaSections } from './anova-sections.ts';
import { CITATION } from './citation.ts';
import { CLAIMS } from './claims.ts';
import { DESIGN, PUBLISHED, WINDOWS } from './design.ts';
import { rowSections } from './row-tables.ts';
import { systemsSection } from './systems.ts';

export const AEAD_ANOVA: Study = {
  id: 'aead-anova',
  title: 'Three AEADs and an ANOVA',
  byline: 'Kurmi and Kannoja, 2022',
  citation: CITATION,
  question: [
    'Which of AES-GCM, AES-SIV and AES-GCM-SIV is fastest on short messages, and how much do key ' +
      'size and message size matter?',
    'The authors time each cipher in Python with two key sizes, in both directions, on five ' +
      'messages of 16 to 1,024 bytes, under Windows, Linux and macOS. They name a winner for each ' +
      'setting from mean times, and test key size and message size with a two-way ANOVA.',
  ],
  forms: {
    quick:
      'All 60 published combinations of cipher, key size, direction and message size, in RustCrypto ' +
      'and the tuned build. It leaves out noble, and any system but this one.',
    full:
      'All 60 published combinations in RustCrypto, the tuned build and noble. Add Runs from other ' +
      'systems to complete the paper’s 180.',
  },
  quickSeconds: 30,
  method: {
    couldShow: [
      'That key size and message size changed its times. The design is complete and balanced, and the paper prints every time, so all of its statistics can be checked. They reproduce.',
      'Which cipher had the lowest mean in its own program, by margins of 2% to 6% between best and worst.',
    ],
    couldNotShow: [
      'That the cipher matters, or that its effect depends on key size. Its ANOVA has no cipher factor. Its data do support both once that factor is added, though the effect is tiny.',
      'How steady a cipher is. It gives one time for each combination, and its standard deviation and “Error” are taken across message sizes.',
      'The cost of one call. A quarter of a second for 16 bytes suggests a loop or another unit, and 256-bit keys took up to 2.9 times as long as 128-bit ones, where the extra rounds explain 1.4.',
      'An effect of the operating system apart from its host: all three were virtual machines on one computer.',
      'Anything about strength, which it discusses although only time was measured.',
    ],
  },
  grids: (form) => gridsFor(DESIGN, ['rustcrypto', 'tuned', ...(form === 'full' ? ['noble'] : [])]),
  evaluate({ runs }) {
    const measured = measuredSubjects(DESIGN, runs);
    // Across systems each Run is a replicate of its own, so none is pooled with its repeats.
    const byRun = runs.flatMap((run) => measuredSubjects(DESIGN, [run]));
    return {
      ...judgeClaims(CLAIMS, PUBLISHED, measured),
      sections: sectionsBeside(WINDOWS, measured, (pairing) => [
        ...rowSections(pairing),
        ...anovaSections(pairing),
        systemsSection(byRun.filter(({ identity }) => identity === pairing.here?.identity)),
      ]),
    };
  },
};
