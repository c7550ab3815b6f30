import { leakSection } from '../../core/report/leaks.ts';
import { lessonPlan, priced, type Cost } from '../cost.ts';

const LEAK_BUDGET_SECONDS = 8;

export const cost: Cost = {
  lead: 'Constant-time code gives up its tables. This times two versions of AES-GCM from one library on 16 KiB: one that looks values up in tables, and one that never does.',
  plan: lessonPlan({ implementations: ['tuned', 'tuned-ct'] }),
  read: priced([
    { name: 'the constant-time version', implementation: 'tuned-ct' },
    { name: 'the one with tables', implementation: 'tuned' },
  ]),
};

export const leakTest: Cost = {
  lead: 'This is no model. It times GHASH on this device, on data that is all zeros and on random data. With zeros, the version with 64 KiB of tables reads the same few entries over and over, which is quicker on some processors and slower on others. RustCrypto’s version has no tables.',
  plan: {
    ...lessonPlan({
      ciphers: ['ghash'],
      implementations: ['ghash-64k', 'rustcrypto'],
      directions: ['leak-zero-data', 'leak-random-data'],
    }),
    budgetSeconds: LEAK_BUDGET_SECONDS,
  },
  read({ summary, leaks }) {
    const section = leakSection(leaks);
    return {
      sentences: section ? [...summary, ...section.paragraphs] : [],
      figures: section?.figures ?? [],
    };
  },
};
