import { sameRow } from '#core/catalog/catalog.ts';
import { distinct, groupBy } from '#core/collections.ts';
import { listOf } from '#core/format/text.ts';
import { workloadLabel } from './labels.ts';
import type { Run } from './run.ts';

const MOST_NAMED = 4;

/** A line for each implementation that failed, or the finding would seem to cover every contender. */
export function failureLines({ cells, contenders }: Run): string[] {
  const failed = cells.filter(({ problem, control }) => problem?.kind === 'failed' && !control);
  const groups = groupBy(failed, ({ implementation, problem }) => implementation + problem!.reason);
  return [...groups.values()].map((own) => {
    const named = own.map((cell) => contenders.find((contender) => sameRow(contender, cell))!);
    const ciphers = listOf(distinct(named.map(({ cipherName }) => cipherName)), MOST_NAMED);
    const isPartial = cells.some((cell) => !cell.problem && own.some((one) => sameRow(one, cell)));
    const where = isPartial
      ? ` for ${listOf(distinct(own.map((cell) => `“${workloadLabel(cell)}”`)), MOST_NAMED)}`
      : '';
    return `${named[0]!.implementationName} (${ciphers}) has no result${where}. ${own[0]!.problem!.reason}`;
  });
}
