import type { Section } from '../../core/document/model.ts';
import { AEAD_TIMING_CAUTION } from '../../core/import/openssl-rates.ts';
import { judgeClaims } from '../claims/claim.ts';
import { sectionsBeside, type Pairing, gridsFor, measuredSubjects } from '../subject.ts';
import { standingsFigure, standingsTable, type Contest, type Measure } from '../standings.ts';
import type { Study } from '../study.ts';
import { CLAIMS } from './claims.ts';
import { DESIGN, PUBLISHED, throughput } from './design.ts';
import { nativeSubjects, OPENSSL_COMMAND, OPENSSL_NEEDS } from './native.ts';

const THROUGHPUT: Measure = { label: 'throughput', unit: 'MB/s', best: 'highest' };
const CONTEST: Contest = {
  setting: '',
  entries: (subject) => DESIGN.variants.map((variant) => throughput(subject, variant)),
};

function sections(pairing: Pairing): Section[] {
  return [
    {
      title: 'Throughput',
      paragraphs: [
        'The published 5.6 GB/s points to a processor’s AES and carry-less multiplication ' +
          'instructions, which WebAssembly cannot reach. Only native OpenSSL repeats the post’s test exactly; ' +
          'the other implementations show how much of the ranking comes from that hardware.',
      ],
      figures: [standingsFigure('Encrypting 8,192 bytes', CONTEST, THROUGHPUT, pairing)],
      tables: [standingsTable('Table 16.1: throughput', [CONTEST], THROUGHPUT, pairing)],
    },
  ];
}

export const AEAD_SPEED: Study = {
  id: 'aead-speed',
  title: 'Four AEADs under openssl speed',
  byline: 'From an undated web post',
  citation:
    'An openssl speed AEAD comparison, from an undated web post headed “GCM performance 2 – The ' +
    'Galois Counter Mode”. It reads as an extract from a book on TLS, but names no book or author.',
  question: [
    'Are the two authenticated ciphers that TLS 1.3 favours also the fastest?',
    'The post runs OpenSSL’s built-in benchmark once each on AES-128 in GCM, CCM and OCB and on ' +
      'ChaCha20-Poly1305, encrypting 8,192-byte buffers on one thread, and ranks the four rates.',
  ],
  forms: {
    quick:
      'The whole design, in RustCrypto, the tuned build and, for the ciphers that it has, Web ' +
      'Crypto. It leaves out only noble.',
    full: 'The same design, with noble as well for GCM and ChaCha20-Poly1305.',
  },
  quickSeconds: 8,
  opensslCommand: OPENSSL_COMMAND,
  opensslNotes: [OPENSSL_NEEDS, AEAD_TIMING_CAUTION],
  method: {
    couldShow: [
      'Large gaps on its one machine. Three seconds a cipher is ample to tell 5.6 GB/s from 2.2 or 1.3.',
      'An order of magnitude for bulk encryption, with a command that anyone can repeat. The post offers its numbers as no more than an illustration.',
    ],
    couldNotShow: [
      'Whether OCB or GCM leads. They differ by 0.4%, and each was run once, so the noise is unknown.',
      'That other machines agree. It used one, and names neither the processor nor the version of OpenSSL. Without AES instructions, ChaCha20-Poly1305 usually leads.',
      'The cost of short messages or of decryption. There is one buffer size, and some versions of the tool stream buffers without a new nonce and tag for each.',
      'A contest at equal key size: ChaCha20 takes 256 bits, and the others were given 128.',
    ],
  },
  grids: (form) =>
    gridsFor(DESIGN, ['rustcrypto', 'tuned', 'webcrypto', ...(form === 'full' ? ['noble'] : [])]),
  evaluate({ runs, nativeRates }) {
    const measured = [...nativeSubjects(nativeRates), ...measuredSubjects(DESIGN, runs)];
    const { claims, cautions } = judgeClaims(CLAIMS, [PUBLISHED], measured);
    return {
      claims,
      cautions: [...cautions, ...(nativeRates.length > 0 ? [AEAD_TIMING_CAUTION] : [])],
      sections: sectionsBeside(PUBLISHED, measured, sections),
    };
  },
};
