/** Results in version 1 of the format, written from docs/classroom.md and not by the product's encoder. */
import { crc32 } from 'node:zlib';
import { base32nopad } from '@scure/base';
import { CLASS_PLANS } from '#features/class/plans.ts';
import type { ClassResult } from '#features/class/result.ts';

const word = (value: number) => [(value >>> 8) & 0xff, value & 0xff];
const long = (value: number) => [...word(value >>> 16), ...word(value)];

export function codeOf({
  plan,
  deviceId,
  kind,
  times,
  browser,
  browserMajor,
  os,
  name,
}: ClassResult) {
  const body = [
    CLASS_PLANS.indexOf(plan) + 1,
    ...long(deviceId),
    ['Other', 'Phone', 'Tablet', 'Computer'].indexOf(kind),
    0,
    ...times.flatMap((time) =>
      word(
        typeof time === 'string'
          ? ['unavailable', 'dropped', 'failed'].indexOf(time)
          : Math.round(1024 * Math.log2(time.ns)) + (time.won ? 32_768 : 0),
      ),
    ),
    ...[browser, browserMajor, os, name].flatMap((text) => [
      Buffer.byteLength(text),
      ...Buffer.from(text),
    ]),
  ];
  while (body.length % 5) body.push(0);
  const bytes = Uint8Array.of(body.length / 5 + 1, ...long(crc32(Buffer.from(body))), ...body);
  return `cbclass1x${base32nopad.encode(bytes).toLowerCase()}`;
}
