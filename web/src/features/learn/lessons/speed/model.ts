/** time = fixed cost + bytes ÷ rate, for two imaginary libraries whose numbers the student sets. */
import { type XyFigure, tableOf, type ColumnReader } from '#core/document/model.ts';
import { formatRoughBytes } from '#core/format/text.ts';

interface Library {
  name: string;
  fixedNs: number;
  megabytesPerSecond: number;
}

/** From 16 B to 16 MiB. */
const SIZES = Array.from({ length: 21 }, (_, step) => 16 * 2 ** step);

function nsPerByte({ megabytesPerSecond }: Library): number {
  return 1000 / megabytesPerSecond;
}

function timeNs(library: Library, bytes: number): number {
  return library.fixedNs + bytes * nsPerByte(library);
}

export function crossoverText(a: Library, b: Library): string {
  const bytes = (b.fixedNs - a.fixedNs) / (nsPerByte(a) - nsPerByte(b));
  if (Number.isNaN(bytes)) return 'The two take the same time at every size.';
  if (bytes <= 0 || bytes === Infinity) {
    const winner = timeNs(a, 1) < timeNs(b, 1) ? a : b;
    return `${winner.name} is faster at every size, so there is no crossover.`;
  }
  const [small, large] = a.fixedNs < b.fixedNs ? [a, b] : [b, a];
  const size = formatRoughBytes(bytes);
  return `The crossover is at ${size}: ${small.name} is faster below it, and ${large.name} above.`;
}

export function modelFigure(libraries: Library[]): XyFigure {
  const title = 'A model, not a measurement';
  const x = { label: 'Message size', unit: 'bytes' } as const;
  return {
    kind: 'xy',
    title,
    caption:
      'Lower is faster. A line is flat where its fixed cost rules, and climbs where its rate does.',
    x: { ...x, scale: 'log' },
    y: { label: 'Time for one message', unit: 'ns', scale: 'log' },
    series: libraries.map((library, at) => ({
      label: library.name,
      identity: at === 0 ? 'tuned' : 'webcrypto',
      mark: 'line',
      points: SIZES.map((bytes) => ({ x: bytes, y: timeNs(library, bytes) })),
    })),
    table: tableOf(title, SIZES, [
      [x, (bytes) => bytes],
      ...libraries.map((library): ColumnReader<number> => [
        { label: library.name, unit: 'ns' },
        (bytes) => timeNs(library, bytes),
      ]),
    ]),
  };
}
