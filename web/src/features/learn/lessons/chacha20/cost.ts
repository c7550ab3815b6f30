import { lessonPlan, priced, type Cost } from '../../cost.ts';

const CHACHA = { name: 'ChaCha20-Poly1305', cipher: 'chacha20-poly1305' };

export const cost: Cost = {
  plan: lessonPlan(
    { ciphers: [CHACHA.cipher, 'aes-gcm'], keyBits: [256] },
    { ciphers: ['aes-gcm'], keyBits: [256], implementations: ['webcrypto'] },
  ),
  read: priced(
    [CHACHA, { name: 'AES-GCM in software', cipher: 'aes-gcm', implementation: 'rustcrypto' }],
    [CHACHA, { name: 'Web Crypto’s AES-GCM', implementation: 'webcrypto' }],
  ),
};
