/** A precision and its time limit, as people type them. */
import { InputError } from '../input-error.ts';
import { formatDuration } from '../format/text.ts';
import { LIMITS } from './limits.ts';
import type { Precision } from './plan.ts';

export const USUAL_PRECISION: Precision = { percent: 2, limitSeconds: 60 };

const NUMBER = String.raw`\s*[+±]?(\d*[.,]?\d+)\s*`;
const SECONDS_PER_UNIT: Record<string, number> = { s: 1, m: 60, h: 3600 };

/** A comma is a decimal mark, unless it could as well be marking thousands. NaN for no digits. */
function decimalIn(what: string, digits = ''): number {
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const [whole, decimal] = [digits.replace(',', ''), Number(digits.replace(',', '.'))];
    throw new InputError(`The ${what} "${digits}" is ambiguous. Write ${whole} or ${decimal}.`);
  }
  return parseFloat(digits.replace(',', '.'));
}

/** `10%` gives 10. `what` names the option in an error. */
export function parsePercent(what: string, text: string): number {
  const [, digits, sign] = new RegExp(`^${NUMBER}(%?)\\s*$`).exec(text) ?? [];
  const percent = decimalIn(what, digits);
  if (Number.isNaN(percent)) {
    throw new InputError(`The ${what} must be a percentage, such as 10%, not "${text}".`);
  }
  // 0.1 and 1.1 are both ways to mean 10%.
  if (!sign && !Number.isInteger(percent) && percent < 2) {
    throw new InputError(
      `The ${what} "${text}" is ambiguous without a % sign. Write it as in 10%.`,
    );
  }
  return percent;
}

function parseLimitSeconds(text: string): number {
  const units = 's|secs?|seconds?|m|mins?|minutes?|h|hours?';
  const [, digits, unit = 's'] = new RegExp(`^${NUMBER}(${units})?\\s*$`, 'i').exec(text) ?? [];
  const seconds = decimalIn('time limit', digits) * SECONDS_PER_UNIT[unit[0]!.toLowerCase()]!;
  if (seconds >= 1 && seconds <= LIMITS.durationSeconds) return seconds;
  const most = formatDuration(LIMITS.durationSeconds);
  throw new InputError(
    `The time limit must be from 1 s to ${most}, as in 30s or 2min, not "${text}".`,
  );
}

interface PrecisionOptions {
  precision?: string;
  'time-limit'?: string;
}

/** Either option alone asks for sharpening, and the other then takes its `usual` value. */
export function precisionFromOptions(
  { precision, 'time-limit': limit }: PrecisionOptions,
  usual = USUAL_PRECISION,
): Precision | undefined {
  if (precision === undefined && limit === undefined) return undefined;
  const percent = precision === undefined ? usual.percent : parsePercent('precision', precision);
  if (percent === 0 || percent > 100) {
    throw new InputError(`The precision must be above 0% and at most 100%, not "${precision}".`);
  }
  return {
    percent,
    limitSeconds: limit === undefined ? usual.limitSeconds : parseLimitSeconds(limit),
  };
}

export function precisionToOptions(precision: Precision | undefined): PrecisionOptions {
  if (!precision) return {};
  return { precision: `${precision.percent}%`, 'time-limit': `${precision.limitSeconds}s` };
}
