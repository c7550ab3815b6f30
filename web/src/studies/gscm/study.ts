import { poolRepeats } from '../../core/report/repeats.ts';
import { judgeClaims } from '../claims/claim.ts';
import type { Study } from '../study.ts';
import { gscmGrids } from './design.ts';
import { MEMORY_CLAIMS } from './memory-claims.ts';
import { PUBLISHED } from './published.ts';
import { clientsSection } from './sections/clients.ts';
import { ghashSections } from './sections/ghash.ts';
import { memorySection, projectionSection } from './sections/memory.ts';
import { gainsSection, sweepSections } from './sections/speed.ts';
import { serverOf, SETTINGS } from './settings.ts';
import { SPEED_CLAIMS } from './speed-claims.ts';
import { measuredSubject } from './subject.ts';
import { timingsOf } from './timings.ts';

export const GSCM: Study = {
  id: 'gscm',
  title: 'GSCM: shared GCM tables for a million clients',
  byline: 'Abo El-Fotouh and Diepold',
  citation:
    'Mohamed Abo El-Fotouh and Klaus Diepold, “The Analysis of Galois Substitution Counter Mode ' +
    '(GSCM)”, Technische Universität München. It gives no year; its latest reference is from 2009.',
  question: [
    'Can a server serve more clients, and faster, if they share their key schedules and GHASH tables?',
    'Under GCM a server keeps each client’s tables, and either keeps its round keys (GCM-Pre) or ' +
      'recomputes them (GCM-On). GSCM shares one set across a cluster, and gives each client two ' +
      'round keys of its own. The paper relays packets between random clients under all three, ' +
      'each with five sizes of table.',
    'GSCM is a research design. Never deploy it: any member of a cluster can alter another’s ' +
      'messages, as a live forgery further down this page shows.',
  ],
  forms: {
    quick:
      'All 15 schemes with 128-bit keys and 40-byte packets at one client count; the paper’s three ' +
      'favourites at more counts, up to a million, and with 1,500-byte packets. It leaves out ' +
      '256-bit keys and the rest of the grid.',
    full:
      'All 15 schemes and NoCrypto, a baseline that only copies packets, with both key sizes and both packet sizes, at each of eight ' +
      'counts from 1,000 to 2,000,000 clients that fits the memory budget.',
  },
  quickSeconds: 30,
  settings: SETTINGS,
  method: {
    couldShow: [
      'That per-client tables, not keys, decide how many clients a server can hold, and that sharing them removes that cost.',
      'How the schemes behave in a whole system: real TCP, fifty machines and a baseline with no cryptography.',
    ],
    couldNotShow: [
      'Whether gaps of 5% to 8% are real. It reports no repeats and no variation, and its charts of speed carry no numbers.',
      'That GSCM serves 1,029 times the clients, or always twice as many. Those are ratios of memory; its own Table 4 gives 1.05 to 37.',
      'How many clients a server can serve, as opposed to when it starts to swap. A packet pool took 90% of RAM, so the test mostly found where swapping began, in steps of 100,000 clients. The 3,700% comes from averaging 0 with the first step.',
      'That GSCM is secure. Its argument is informal and never considers authentication, which fails against insiders.',
      'Anything about processors with AES and carry-less multiplication instructions, on which GCM needs no tables.',
    ],
  },
  grids: (form, settings) => gscmGrids(form, serverOf(settings).budgetBytes),
  evaluate({ runs, settings }) {
    const server = serverOf(settings);
    const timings = poolRepeats(runs).map(timingsOf);
    const subjects = timings.map((own) => measuredSubject(own, server));
    return {
      ...judgeClaims([...MEMORY_CLAIMS, ...SPEED_CLAIMS], [PUBLISHED], subjects),
      sections: [
        ...timings.flatMap(sweepSections),
        gainsSection(subjects),
        memorySection(server.budgetBytes),
        clientsSection(timings, server),
        ...timings.flatMap(ghashSections),
        projectionSection(timings),
      ],
    };
  },
};
