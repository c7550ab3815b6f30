/** A precision and its time limit, as people type them. */
import { InputError } from '#core/input-error.ts';
import { formatDuration } from '#core/format/text.ts';
import { LIMITS } from './limits.ts';
import type { Precision } from './plan.ts';
import { parsePercent, readSeconds } from './quantities.ts';

export const USUAL_PRECISION: Precision = { percent: 2, limitSeconds: 60 };

function parseLimitSeconds(text: string): number {
  const seconds = readSeconds(text, 's');
  if (seconds >= 1 && seconds <= LIMITS.durationSeconds) return seconds;
  const most = formatDuration(LIMITS.durationSeconds);
  throw new InputError(
    `The time limit must be from 1 s to ${most}, as in 30s or 2min, not "${text}".`,
  );
}

/** Either option alone asks for sharpening, and the other then takes its `usual` value. */
export function precisionFromOptions(
  { precision, 'time-limit': limit }: { precision?: string; 'time-limit'?: string },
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

export function precisionToOptions(precision: Precision | undefined): Record<string, string> {
  if (!precision) return {};
  return { precision: `${precision.percent}%`, 'time-limit': `${precision.limitSeconds}s` };
}
