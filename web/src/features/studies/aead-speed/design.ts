import { derive, type Quantity } from '../claims/quantity.ts';
import { publishedSubject, type Design, type Subject, type Variant } from '../subject.ts';

export const GCM: Variant = { label: 'GCM', cipher: 'aes-gcm', keyBits: 128 };
export const CHACHA: Variant = {
  label: 'ChaCha20-Poly1305',
  cipher: 'chacha20-poly1305',
  keyBits: 256,
};
export const CCM: Variant = { label: 'CCM', cipher: 'aes-ccm', keyBits: 128 };
export const OCB: Variant = { label: 'OCB', cipher: 'aes-ocb', keyBits: 128 };

export const BUFFER = { label: '8,192 B', bytes: 8192 };

export const DESIGN: Design = {
  variants: [GCM, CHACHA, CCM, OCB],
  ways: ['encrypt'],
  sizes: [BUFFER],
  quickDivisor: 1,
};

/** Its Table 16.1, in 1,000 bytes a second, which is bytes a millisecond. */
const PUBLISHED_KB_PER_SECOND = new Map([
  [GCM, 5_585_141],
  [CHACHA, 2_215_840],
  [CCM, 1_337_092],
  [OCB, 5_607_677],
]);

export const PUBLISHED = publishedSubject(
  null,
  (variant) => BUFFER.bytes / PUBLISHED_KB_PER_SECOND.get(variant)!,
);

/** In MB/s. */
export function throughput(subject: Subject, variant: Variant): Quantity {
  const time = subject.time(variant, 'encrypt', BUFFER);
  return derive(variant.label, [time], ([ns]) => (BUFFER.bytes * 1000) / ns!);
}
