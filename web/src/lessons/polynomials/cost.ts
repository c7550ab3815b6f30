import { lessonPlan, priced, type Cost } from '../cost.ts';

export const cost: Cost = {
  lead: 'At full size, multiplying as you did takes 128 shifts and XORs for each 16-byte block. RustCrypto, a widely used library, gets the same product from the processor’s ordinary multiplier, with gaps between the bits to catch the carries. This times both, hashing 16 KiB.',
  plan: lessonPlan({ ciphers: ['ghash'], implementations: ['ghash-0', 'rustcrypto'] }),
  read: priced([
    { name: 'multiplying bit by bit', implementation: 'ghash-0' },
    { name: 'RustCrypto’s method', implementation: 'rustcrypto' },
  ]),
};
