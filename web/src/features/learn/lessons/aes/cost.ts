import { lessonPlan, priced, type Cost } from '../../cost.ts';

const AES_128 = { name: 'AES-128', keyBits: 128 };

export const cost: Cost = {
  plan: lessonPlan({ ciphers: ['aes-ctr'], keyBits: [128, 192, 256] }),
  read: priced(
    [{ name: 'AES-256', keyBits: 256 }, AES_128],
    [{ name: 'AES-192', keyBits: 192 }, AES_128],
  ),
};
