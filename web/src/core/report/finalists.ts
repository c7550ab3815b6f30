/** Which contenders a finding is about: those that people can ship, compared like with like. */
import type { CellResult, WorkloadResult } from '#core/inference/results.ts';
import { isOwnCode } from '#core/run/labels.ts';

export function isSoundCipher({ contender: { status } }: CellResult): boolean {
  return status !== 'broken' && status !== 'research';
}

export function isShippable(result: CellResult): boolean {
  return isSoundCipher(result) && !isOwnCode(result.contender);
}

/** The constant-time code for the same cipher in the same library, where this one is not. */
export function safeTwinOf({ contender }: CellResult, among: CellResult[]): CellResult | undefined {
  if (contender.constantTime !== 'no') return undefined;
  return among.find(
    ({ contender: { constantTime, library, cipherName } }) =>
      constantTime === 'yes' &&
      library === contender.library &&
      cipherName === contender.cipherName,
  );
}

/** Those that can be shipped, or all of them where none can. Fastest first. */
export function candidates({ ranked }: WorkloadResult): CellResult[] {
  return ranked.some(isShippable) ? ranked.filter(isShippable) : ranked;
}

/** The candidates without table-based code that has a safe twin, unless that leaves no contest. */
export function finalists(result: WorkloadResult): CellResult[] {
  const all = candidates(result);
  const safe = all.filter((one) => !safeTwinOf(one, all));
  return safe.length > 1 ? safe : all;
}
