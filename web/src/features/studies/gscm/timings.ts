/** The relay cells of a Run and its repeats, by scheme. */
import type { RelayRow } from '#core/operations/relay.ts';
import { groupBy } from '#core/collections.ts';
import { InputError } from '#core/input-error.ts';
import { contenderKey } from '#core/plan/plan.ts';
import type { Repeats } from '#core/report/repeats.ts';
import type { CellResult } from '#core/inference/results.ts';

export interface Timings extends Repeats {
  /** The fewest clients first. */
  sweep(scheme: RelayRow, packetBytes: number): CellResult[];
}

export function timingsOf(repeats: Repeats): Timings {
  const relayed = repeats.cells.filter(({ cell }) => cell.direction === 'relay');
  if (relayed.length === 0) {
    throw new InputError(`The Run “${repeats.label}” timed none of this study’s schemes.`);
  }
  const sweeps = groupBy(
    relayed.sort((a, b) => a.cell.clients - b.cell.clients),
    ({ cell }) => `${contenderKey(cell)}/${cell.messageBytes}`,
  );
  return {
    ...repeats,
    sweep: (scheme, packetBytes) => sweeps.get(`${contenderKey(scheme)}/${packetBytes}`) ?? [],
  };
}
