import { expect, test } from 'vitest';
import { splitQuantity } from './quantities.ts';
import { readBitsPerSecond } from './rates.ts';

test.each([
  [['100 MBps', '100 MB/s', '100MB', '100 MB / sec', '100 Mbyte/s', '6 GB/min'], 800e6],
  [['100 megabytes a second', '100 MBytes per second', '100,000 kB/s', '0,1 GBps'], 800e6],
  [['100', '100M', '100 Mbps', '100 mbps', '100 Mb/s', '100 MBit/s', '100 MBIT/S'], 100e6],
  [['100 megabits per second', '0.1G', '100 000 kb/s', '100,000,000 bps'], 100e6],
  [['1 MiB/s', '1024 KiBps', '8 Mibit/s', '1048576 B/s'], 8_388_608],
])('%j are each %d bits a second', (texts, bits) => {
  expect(texts.map(readBitsPerSecond)).toEqual(texts.map(() => bits));
});

test.each([
  ['100 MBPS', '"MBPS" is ambiguous. Write Mbit/s for bits, or MB/s for bytes.'],
  ['100 KB/S', '"KB/S" is ambiguous. Write kbit/s for bits, or kB/s for bytes.'],
  ['1 gb/s', '"gb/s" is ambiguous. Write Gbit/s for bits, or GB/s for bytes.'],
  ['1,544', '"1,544" is ambiguous. Write 1544 for thousands, or 1.5440 for a decimal.'],
  ['1.500', '"1.500" is ambiguous. Write 1500 for thousands, or 1.5 for a decimal.'],
])('%s could mean two things, and is refused with both', (text, message) => {
  expect(() => readBitsPerSecond(text)).toThrow(message);
});

test.each([
  [['1234.5', '1234,5', '1,234.5', '1.234,5', '1 234,5', '1\u202f234,5', "1'234.5"], 1234.5],
  [['1,000,000', '1.000.000', '1 000 000', '1_000_000'], 1e6],
  [['10,000', '10000'], 10_000],
  [['0,125', '0.125', '.125'], 0.125],
  [['1.5440'], 1.544],
  [['', '1,2,3', '1,234,5', '1 2', '-1', '.'], NaN],
])('%j are each the number %d', (texts, amount) => {
  expect(texts.map((text) => splitQuantity(text).amount)).toEqual(texts.map(() => amount));
});

test.each(['fast', '10 MB/day', '10 miles', '10 ps'])('%s is no speed', (text) => {
  expect(readBitsPerSecond(text)).toBeNaN();
});
