import { lessonPlan, priced, type Cost } from '../../cost.ts';

const OPENING = { name: 'opening a GCM message', cipher: 'aes-gcm', direction: 'decrypt' } as const;

export const cost: Cost = {
  plan: lessonPlan(
    { ciphers: ['aes-cbc', 'aes-gcm'], directions: ['decrypt'], messageBytes: [1024] },
    { ciphers: ['aes-gcm'], directions: ['reject'], messageBytes: [1024] },
  ),
  read: priced(
    [OPENING, { name: 'decrypting a CBC one', cipher: 'aes-cbc' }],
    [
      { name: 'refusing a forgery', direction: 'reject' },
      { ...OPENING, name: 'opening a real message' },
    ],
  ),
};
