/** Reads a number as people type it, by one rule for every field, flag and link: `10 000`, `2,5`, `90 s`, `10%`. */
import { InputError } from '#core/input-error.ts';

const PLAIN = /^\d*[.,]?\d+$/;
/** Groups of three digits, and perhaps decimals after another mark than the one between the groups. */
const GROUPED = /^([1-9]\d{0,2}([\s'’_.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** One mark before three digits, which is thousands in some countries and decimals in others. */
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;

function numberIn(digits: string): number {
  const grouped = GROUPED.exec(digits);
  if (grouped) return Number(`${grouped[1]!.replace(/\D/g, '')}.${grouped[3] ?? 0}`);
  return PLAIN.test(digits) ? Number(digits.replace(',', '.')) : NaN;
}

function refuseIfAmbiguous(digits: string): void {
  // Nobody writes three zeros after a decimal comma, so "10,000" is ten thousand, as this site prints it.
  if (!EITHER.test(digits) || digits.endsWith(',000')) return;
  const shortest = String(Number(digits.replace(',', '.')));
  const decimal = EITHER.test(shortest) ? `${shortest}0` : shortest;
  throw new InputError(
    `"${digits}" is ambiguous. Write ${digits.replace(/\D/, '')} for thousands, or ${decimal} for a decimal.`,
  );
}

/** The number that starts the text, which is NaN where there is none, and what follows it. */
export function splitQuantity(text: string): { amount: number; unit: string } {
  const [, written = '', unit = ''] = /^[+±]?([\d.,'’_\s]*)(.*)$/s.exec(text.trim())!;
  const digits = written.trim();
  refuseIfAmbiguous(digits);
  return { amount: numberIn(digits), unit };
}

/** A count, or NaN. It can have no decimals, so a mark in it can only stand between thousands. */
export function readCount(text: string): number {
  const count = numberIn(text.trim());
  return Number.isSafeInteger(count) ? count : NaN;
}

/** The seconds in a unit of time; NaN for any other word. */
export function secondsIn(unit: string): number {
  if (/^(s|secs?|seconds?)$/i.test(unit)) return 1;
  if (/^(m|mins?|minutes?)$/i.test(unit)) return 60;
  return /^(h|hrs?|hours?)$/i.test(unit) ? 3600 : NaN;
}

/** A time, or NaN. A bare number is in `usualUnit`. */
export function readSeconds(text: string, usualUnit: 's' | 'min'): number {
  const { amount, unit } = splitQuantity(text);
  return amount * secondsIn(unit || usualUnit);
}

/** `10%` gives 10. `what` names the option in an error. */
export function parsePercent(what: string, text: string): number {
  const { amount, unit } = splitQuantity(text);
  if (Number.isNaN(amount) || (unit !== '' && unit !== '%'))
    throw new InputError(`The ${what} must be a percentage, such as 10%, not "${text}".`);
  // 0.1 and 1.1 are both ways to mean 10%.
  if (!unit && !Number.isInteger(amount) && amount < 2)
    throw new InputError(
      `The ${what} "${text}" is ambiguous without a % sign. Write it as in 10%.`,
    );
  return amount;
}
