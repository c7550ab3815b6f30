import { lessonPlan, priced, type Cost } from '../../cost.ts';

const WITH_HMAC = { name: 'CTR with HMAC', cipher: 'aes-ctr-hmac-sha256' };

export const cost: Cost = {
  plan: lessonPlan({ ciphers: ['aes-ctr', WITH_HMAC.cipher, 'aes-gcm'] }),
  read: priced(
    [WITH_HMAC, { name: 'CTR alone', cipher: 'aes-ctr' }],
    [WITH_HMAC, { name: 'GCM', cipher: 'aes-gcm' }],
  ),
};
