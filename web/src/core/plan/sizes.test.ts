import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatBytes } from '#core/format/text.ts';
import { InputError } from '#core/input-error.ts';
import { parseSizes, sizesToText } from './sizes.ts';

const bytesOf = (text) => parseSizes(text).map(({ bytes }) => bytes);

describe('parseSizes', () => {
  test.each([
    ['1500', [1500]],
    ['0', [0]],
    ['1 KiB', [1024]],
    ['4k', [4096]],
    ['4 kB', [4000]],
    ['1mib', [1048576]],
    ['1,5 MB', [1500000]],
    ['1,5MB', [1500000]],
    ['1.5 MB', [1500000]],
    ['12,5 kB', [12500]],
    ['8192 bits', [1024]],
    ['8 kbit', [1000]],
    ['16 Bytes', [16]],
    ['16,1KiB', [16, 1024]],
    ['16,1MB', [16, 1000000]],
    ['0,1KiB', [0, 1024]],
    ['0,1,16', [0, 1, 16]],
    ['1,16', [1, 16]],
    ['16,128,1024', [16, 128, 1024]],
    ['128,256,512', [128, 256, 512]],
    ['16, 1 KiB; 1,5 MB', [16, 1024, 1500000]],
    ['1KiB,16KiB,1MiB', [1024, 16384, 1048576]],
    ['1KiB,16,1MiB', [1024, 16, 1048576]],
    [' 16 64 256 , ', [16, 64, 256]],
    ['1,024', [1024]],
    ['1,048,576 bytes', [1048576]],
    ['16,384', [16384]],
    ['65,536 B', [65536]],
    ['65,535', [65535]],
    ['16,384; 32,768, 131,072', [16384, 32768, 131072]],
    ['16,777,216', [16777216]],
    ['64,512', [64, 512]],
    ['16,128', [16, 128]],
    ['100,200,300', [100, 200, 300]],
    ['16B,400', [16, 400]],
    ['1,2 MiB', [1258291]],
    ['1 000 000', [1000000]],
    ['16_384', [16384]],
  ])('reads %j', (text, expected) => expect(bytesOf(text)).toEqual(expected));

  test.each([
    ['1,500', /ambiguous.*"1500" or "1B,500"/],
    ['216,189 KB', /ambiguous.*"216189 KB" or "216.189 KB"/],
    ['16,400', /ambiguous.*"16400" or "16B,400"/],
    ['1,2MiB', /ambiguous.*"1.2MiB" or "1B,2MiB"/],
    ['16,1 KiB', /ambiguous/],
    ['1,2,4 MiB', /ambiguous/],
    ['16,384,65,536', /ambiguous/],
    ['64,1,024', /ambiguous/],
    ['1.500', /ambiguous/],
    ['12 bits', /whole number of bytes/],
    ['1.5', /whole number of bytes/],
    ['3 parsecs', /unknown unit/],
    ['-16', /"-16" is not a size/],
    ['16, big', /"big" is not a size/],
    ['', /at least one size/],
    ['9'.repeat(30), /too large/],
    ['1,'.repeat(3000), /4000 characters/],
  ])('refuses unreadable text %#', (text, message) =>
    expect(() => parseSizes(text)).toThrow(message),
  );

  test('says how a size was read', () => {
    expect(parseSizes('4k; 1,5 MB; 8192 bits; 1.1KiB').map(({ reading }) => reading)).toEqual([
      '4k = 4 × 1,024 = 4,096 bytes',
      '1,5 MB = 1.5 × 1,000,000 = 1,500,000 bytes',
      '8192 bits = 1,024 bytes',
      '1.1KiB = 1.1 × 1,024 ≈ 1,126 bytes',
    ]);
  });

  test('reads each size’s label back as that size, so no two sizes share one', () => {
    const sizes = [16_384, 16_400, 1_500_000, 1_572_864, 1_258_291, 1_258_292, 16_896];
    expect(sizes.map(formatBytes)).toEqual([
      '16 KiB',
      '16,400 B',
      '1.5 MB',
      '1.5 MiB',
      '1.2 MiB',
      '1,258,292 B',
      '16.5 KiB',
    ]);
    const size = fc.oneof(
      fc.nat(2 ** 28),
      fc.nat(2 ** 19).map((n) => n * 512),
      fc.nat(2 ** 18).map((n) => n * 1000),
    );
    const readsBack = (bytes) => bytesOf(formatBytes(bytes).replaceAll(',', ''))[0] === bytes;
    fc.assert(fc.property(size, readsBack), { seed: 3, numRuns: 2000 });
  });

  test('reads back whatever it wrote', () => {
    const size = fc.oneof(
      fc.nat(2000),
      fc.nat(2 ** 28),
      fc.nat(256).map((n) => n * 1024),
    );
    fc.assert(
      fc.property(fc.array(size, { minLength: 1 }), (sizes) => {
        expect(bytesOf(sizesToText(sizes))).toEqual(sizes);
      }),
      { seed: 1 },
    );
  });

  test('gives whole sizes or an InputError for any text', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0159,.; kMiBt-e') });
    fc.assert(
      fc.property(text, (typed) => {
        try {
          return bytesOf(typed).every((bytes) => Number.isSafeInteger(bytes) && bytes >= 0);
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { seed: 2, numRuns: 3000 },
    );
  });
});
