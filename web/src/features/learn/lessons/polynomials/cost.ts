import { lessonPlan, priced, type Cost } from '../../cost.ts';

export const cost: Cost = {
  plan: lessonPlan({ ciphers: ['ghash'], implementations: ['ghash-0', 'rustcrypto'] }),
  read: priced([
    { name: 'multiplying bit by bit', implementation: 'ghash-0' },
    { name: 'RustCrypto’s method', implementation: 'rustcrypto' },
  ]),
};
