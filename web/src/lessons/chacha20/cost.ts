import { lessonPlan, priced, type Cost } from '../cost.ts';

const CHACHA = { name: 'ChaCha20-Poly1305', cipher: 'chacha20-poly1305' };

export const cost: Cost = {
  lead: 'WebAssembly has no AES instructions, so it shows what each cipher costs in plain software. Web Crypto, the browser’s own cryptography, can use those instructions. This times ChaCha20-Poly1305 against AES-256-GCM from both, on 16 KiB.',
  plan: lessonPlan(
    { ciphers: [CHACHA.cipher, 'aes-gcm'], keyBits: [256] },
    { ciphers: ['aes-gcm'], keyBits: [256], implementations: ['webcrypto'] },
  ),
  read: priced(
    [CHACHA, { name: 'AES-GCM in software', cipher: 'aes-gcm', implementation: 'rustcrypto' }],
    [CHACHA, { name: 'Web Crypto’s AES-GCM', implementation: 'webcrypto' }],
  ),
};
