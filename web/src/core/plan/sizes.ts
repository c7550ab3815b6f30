/** Reads sizes as people type them: `1500`, `1 KiB`, `4k`, `1,5 MB`, `8192 bits`. */
import { InputError } from '#core/input-error.ts';
import { formatValue } from '#core/format/text.ts';

interface SizeReading {
  text: string;
  bytes: number;
  /** How it was read, to show back: "4k = 4 × 1,024 = 4,096 bytes". */
  reading: string;
}

const MAX_CHARACTERS = 4000;
const PREFIXES = ['k', 'm', 'g', 't'];

/** A bare `k` or `M` is binary, as in dd; `kB` and `MB` are decimal, as everywhere in the product. */
function bytesPerUnit(unit: string): number | null {
  if (/^(b|bytes?|octets?)?$/i.test(unit)) return 1;
  if (/^bits?$/i.test(unit)) return 1 / 8;
  const match = /^([kmgt])(i?)(b|bytes?|bits?)?$/i.exec(unit);
  if (!match) return null;
  const [, prefix = '', binary, suffix] = match;
  const base = binary || !suffix ? 1024 : 1000;
  return base ** (PREFIXES.indexOf(prefix.toLowerCase()) + 1) / (/bit/i.test(suffix ?? '') ? 8 : 1);
}

function isWhole(value: number): boolean {
  return Math.abs(value - Math.round(value)) < 1e-6;
}

function readSize(text: string, digits: string, unit: string): SizeReading {
  const scale = bytesPerUnit(unit);
  if (scale === null) {
    throw new InputError(`"${text}" has an unknown unit. Use B, kB, KiB, MB, MiB or bits.`);
  }
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits) && scale <= 1) {
    throw new InputError(`"${text}" is ambiguous. For thousands, leave the point out.`);
  }
  const exact = Number(digits) * scale;
  if (scale <= 1 && !isWhole(exact)) {
    throw new InputError(`"${text}" is not a whole number of bytes.`);
  }
  const bytes = Math.round(exact);
  if (!Number.isSafeInteger(bytes)) throw new InputError(`"${text}" is too large to be a size.`);
  const total = `${formatValue(bytes, 'count')} ${bytes === 1 ? 'byte' : 'bytes'}`;
  const working = scale > 1 ? ` = ${Number(digits)} × ${formatValue(scale, 'count')}` : '';
  return { text, bytes, reading: `${text}${working} ${isWhole(exact) ? '=' : '≈'} ${total}` };
}

function isPowerOfTwo(value: number): boolean {
  return Number.isInteger(Math.log2(value));
}

/** Such as 16,384 or 65,535, which nobody means as two sizes. 64,512 is 63 KiB, but 64 and 512 are likelier. */
function isRoundInBinary(groups: string[]): boolean {
  const joined = Number(groups.join(''));
  return (
    !groups.map(Number).every(isPowerOfTwo) && (joined % 1024 === 0 || isPowerOfTwo(joined + 1))
  );
}

type CommaMeaning = 'thousands' | 'decimal' | 'list' | 'ambiguous';

/** Digits joined by bare commas are a list (`16,1KiB`), a decimal (`1,5 MB`) or thousands (`16,384`). */
function meaningOfCommas(groups: string[], isSpaced: boolean, scale: number): CommaMeaning {
  const [first = '', ...rest] = groups;
  const isPair = rest.length === 1;
  const isGrouped = (some: string[]): boolean => /^[1-9]\d{0,2}(,\d{3})+$/.test(some.join());
  const hasLeadingZero = (group: string): boolean => /^0\d/.test(group);
  if (scale <= 1) {
    if (isGrouped(groups) && (rest.some(hasLeadingZero) || isRoundInBinary(groups)))
      return 'thousands';
    const isUsualList = groups.map(Number).every(isPowerOfTwo) && first.length > 1;
    if (isPair && isGrouped(groups) && !isUsualList) return 'ambiguous';
  } else if (isPair && (isSpaced || first.length === 1)) {
    if (isGrouped(groups)) return 'ambiguous';
    if (isWhole(Number(groups.join('.')) * scale) || (isSpaced && first.length === 1))
      return 'decimal';
    if (isSpaced || (scale >= 1e6 && first !== '0' && rest[0]!.length === 1)) return 'ambiguous';
  } else if (isSpaced && rest.every((group, at) => Number(group) > Number(groups[at]))) {
    // The unit of "1,2,4 MiB" may be meant for all three.
    return 'ambiguous';
  }
  const holdsThousands = rest.some((group, at) => {
    const pair = [groups[at]!, group];
    return hasLeadingZero(group) || (isGrouped(pair) && isPowerOfTwo(Number(pair.join(''))));
  });
  return holdsThousands ? 'ambiguous' : 'list';
}

function readCommaRun(text: string, groups: string[], gap: string, unit: string): SizeReading[] {
  const scale = bytesPerUnit(unit) ?? 1;
  const meaning = meaningOfCommas(groups, gap !== '', scale);
  if (meaning === 'thousands') return [readSize(text, groups.join(''), unit)];
  if (meaning === 'decimal') return [readSize(text, groups.join('.'), unit)];
  if (meaning === 'list') {
    return groups.map((group, index) =>
      index < groups.length - 1
        ? readSize(group, group, '')
        : readSize(group + gap + unit, group, unit),
    );
  }
  if (groups.length > 2) {
    throw new InputError(
      `"${text}" is ambiguous. Give each size its unit, with no comma inside it, as in "16384B,2MiB".`,
    );
  }
  const asOne = [...(groups[1]!.length === 3 ? [''] : []), ...(scale > 1 ? ['.'] : [])];
  const choices = [...asOne, 'B,'].map((joint) => `"${groups.join(joint)}${gap}${unit}"`);
  throw new InputError(`"${text}" is ambiguous. Write ${choices.join(' or ')}.`);
}

/** Reads a list of sizes, separated by commas, semicolons or spaces. */
export function parseSizes(text: string): SizeReading[] {
  if (text.length > MAX_CHARACTERS) {
    throw new InputError(`A list of sizes can have ${MAX_CHARACTERS} characters at most.`);
  }
  // "1 000 000" is one number: no size in a list starts with a zero that digits follow.
  const joined = text.replace(/(?<![\d.,])[1-9]\d{0,2}(?:[\s_']\d{3})+(?!\d)/g, (run) =>
    /[_'\u00a0\u202f]|\s0/.test(run) ? run.replace(/\D/g, '') : run,
  );
  const size = /[\s,;]*((\d*\.?\d+(?:,\d*\.?\d+)*)(\s*)([a-z]*))(?=[\s,;]|$)/iy;
  const readings: SizeReading[] = [];
  let end = 0;
  for (let match = size.exec(joined); match; match = size.exec(joined)) {
    const [, whole = '', digits = '', gap = '', unit = ''] = match;
    const groups = digits.split(',');
    readings.push(
      ...(groups.length === 1
        ? [readSize(whole.trim(), digits, unit)]
        : readCommaRun(whole.trim(), groups, unit ? gap : '', unit)),
    );
    end = size.lastIndex;
  }
  const unread = /[^\s,;][^,;]*/.exec(joined.slice(end))?.[0];
  if (unread) throw new InputError(`"${unread}" is not a size. Try 1500, 1 KiB or 8192 bits.`);
  if (readings.length === 0) throw new InputError('Give at least one size, such as 1 KiB.');
  return readings;
}

/** The shortest text that `parseSizes` reads back as exactly these sizes. */
export function sizesToText(sizes: number[]): string {
  const units = [
    ['GiB', 2 ** 30],
    ['GB', 1e9],
    ['MiB', 2 ** 20],
    ['MB', 1e6],
    ['KiB', 2 ** 10],
  ] as const;
  return sizes
    .map((bytes) => {
      const unit = units.find(([, scale]) => bytes > 0 && bytes % scale === 0);
      return unit ? `${bytes / unit[1]}${unit[0]}` : `${bytes}B`;
    })
    .join(',');
}
