import { lessonPlan, priced, type Cost } from '../cost.ts';

const WITH_HMAC = { name: 'CTR with HMAC', cipher: 'aes-ctr-hmac-sha256' };

export const cost: Cost = {
  lead: 'A MAC has to read every byte again. This times CTR alone, CTR followed by HMAC-SHA-256, and GCM, which has a MAC built in, on 16 KiB.',
  plan: lessonPlan({ ciphers: ['aes-ctr', WITH_HMAC.cipher, 'aes-gcm'] }),
  read: priced(
    [WITH_HMAC, { name: 'CTR alone', cipher: 'aes-ctr' }],
    [WITH_HMAC, { name: 'GCM', cipher: 'aes-gcm' }],
  ),
};
