import { formatValue } from '#core/format/text.ts';
import { mean, standardDeviation } from '#core/stats/descriptive.ts';
import { derive, type Quantity } from '../claims/quantity.ts';
import { BOTH_WAYS, publishedSubject, publishedTable } from '../subject.ts';
import type { Design, Size, Subject, Variant, Way } from '../subject.ts';
import csv from './published-times.csv?raw';

export const CIPHERS = ['GCM', 'SIV', 'GCM-SIV'] as const;
export type Cipher = (typeof CIPHERS)[number];

/** The size of the AES key. SIV's own key is two of them. */
export const KEY_BITS = [128, 256];

export const SIZES: Size[] = [128, 1024, 2048, 4096, 8192].map((bits) => ({
  label: `${formatValue(bits, 'count')} bits`,
  bytes: bits / 8,
}));

function variantOf(cipher: Cipher, keyBits: number): Variant {
  return { label: cipher, cipher: `aes-${cipher.toLowerCase()}`, keyBits };
}

export const DESIGN: Design = {
  variants: KEY_BITS.flatMap((keyBits) => CIPHERS.map((cipher) => variantOf(cipher, keyBits))),
  ways: BOTH_WAYS,
  sizes: SIZES,
  quickDivisor: 1,
};

/** A direction and a key size, under which the three ciphers are compared. */
export interface Task {
  label: string;
  way: Way;
  keyBits: number;
}

export const TASKS: Task[] = BOTH_WAYS.flatMap((way) =>
  KEY_BITS.map((keyBits) => ({ label: `${keyBits}-bit key, ${way}`, way, keyBits })),
);

const timeMsAt = publishedTable(csv, 'time_ms');

function publishedOn(os: string): Subject {
  return publishedSubject(os, ({ label, keyBits }, direction, { bytes }) =>
    timeMsAt({ os, cipher: `AES-${label}`, key_bits: keyBits, direction, message_bits: bytes * 8 }),
  );
}

export const WINDOWS = publishedOn('Windows');
export const PUBLISHED = [WINDOWS, publishedOn('Linux'), publishedOn('Mac')];

/** A row of the paper's Tables 1 to 3: one time for each message size. */
export function rowOf(subject: Subject, cipher: Cipher, { keyBits, way }: Task): Quantity[] {
  return SIZES.map((size) => subject.time(variantOf(cipher, keyBits), way, size));
}

const ROW_STATISTICS = {
  mean,
  sd: standardDeviation,
  se: (times: number[]): number => standardDeviation(times) / Math.sqrt(times.length),
};

/** In ns. The row runs over sizes, so its SD and standard error describe growth and not noise. */
export function rowStatistic(
  statistic: keyof typeof ROW_STATISTICS,
  subject: Subject,
  cipher: Cipher,
  task: Task,
): Quantity {
  return derive(cipher, rowOf(subject, cipher, task), ROW_STATISTICS[statistic]);
}
