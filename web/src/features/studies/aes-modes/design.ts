import { formatValue } from '#core/format/text.ts';
import { sum } from '#core/collections.ts';
import { derive, type Quantity } from '../claims/quantity.ts';
import { BOTH_WAYS, NS_PER_MS, publishedSubject, publishedTable } from '../subject.ts';
import type { Design, Size, Subject, Variant, Way } from '../subject.ts';
import csv from './published-times.csv?raw';

/** The paper does not say whether its KB is 1,000 or 1,024 bytes; this is the likelier. */
const KB = 1024;

export const SIZES: Size[] = [530, 2115, 10_479, 52_382, 108_095, 216_189].map((kb) => ({
  label: `${formatValue(kb, 'count')} KB`,
  bytes: kb * KB,
}));

function mode(label: string, cipher: string): Variant {
  return { label, cipher, keyBits: 128 };
}

export const ECB = mode('ECB', 'aes-ecb');
export const CBC = mode('CBC', 'aes-cbc');
export const CFB = mode('CFB', 'aes-cfb');
export const OFB = mode('OFB', 'aes-ofb');
export const CTR = mode('CTR', 'aes-ctr');
export const MODES = [ECB, CBC, CFB, OFB, CTR];

/** The paper defines CFB and OFB with 16-bit segments, but its times fit whole blocks. */
const WITH_16_BITS = new Map([
  [CFB, mode('CFB-16', 'aes-cfb16')],
  [OFB, mode('OFB-16', 'aes-ofb16')],
]);

export const DESIGN: Design = {
  variants: [...MODES, ...WITH_16_BITS.values()],
  ways: BOTH_WAYS,
  sizes: SIZES,
  quickDivisor: KB,
};

const timeMsAt = publishedTable(csv, 'time_ms');

/** Its one CFB and one OFB stand for both segment sizes. */
export const PUBLISHED = publishedSubject(null, ({ label }, direction, { bytes }) =>
  timeMsAt({ mode: label.replace('-16', ''), direction, file_kb: bytes / KB }),
);

/** As the paper defines it, in KB/ms: the six sizes together ÷ the six times together. */
export function throughput(subject: Subject, variant: Variant, way: Way): Quantity {
  const times = SIZES.map((size) => subject.time(variant, way, size));
  const totalKb = sum(SIZES.map(({ bytes }) => bytes / KB)) / subject.divisor;
  return derive(times[0]!.name, times, (ns) => (totalKb * NS_PER_MS) / sum(ns));
}

/**
 * An implementation is judged twice: with CFB and OFB on whole blocks, and on 16-bit segments. The
 * other modes are the same cells both times, so the second subject only borrows them.
 */
export function segmentReadings(subject: Subject): Subject[] {
  const time: Subject['time'] = (variant, way, size) => {
    const short = WITH_16_BITS.get(variant);
    return { ...subject.time(short ?? variant, way, size), borrowed: !short };
  };
  return [
    { ...subject, label: `${subject.label}, 128-bit segments` },
    { ...subject, label: `${subject.label}, 16-bit segments`, time },
  ];
}
