import { contentsOf } from '#core/document/blocks.ts';
import { leakSection } from '#core/report/leaks.ts';
import { lessonPlan, priced, type Cost } from '../../cost.ts';

const LEAK_BUDGET_SECONDS = 8;

export const cost: Cost = {
  plan: lessonPlan({ implementations: ['tuned', 'tuned-ct'] }),
  read: priced([
    { name: 'the constant-time version', implementation: 'tuned-ct' },
    { name: 'the one with tables', implementation: 'tuned' },
  ]),
};

export const leakTest: Cost = {
  plan: {
    ...lessonPlan({
      ciphers: ['ghash'],
      implementations: ['ghash-64k', 'rustcrypto'],
      directions: ['leak-zero-data', 'leak-random-data'],
    }),
    budgetSeconds: LEAK_BUDGET_SECONDS,
  },
  read({ summary, leaks }) {
    const { paragraphs, figures } = contentsOf(leakSection(leaks));
    return leaks.length > 0 && [summary, paragraphs, figures];
  },
};
