/** The model of the network, and how many clients a scheme can serve under it. */
import { clientsWithin, type RelayRow } from '#core/operations/relay.ts';
import { judgeLogRatios, type JudgedRatio } from '#core/inference/comparison.ts';
import { logOfFormula, type Formula } from '#core/inference/formula.ts';
import { type Doubt } from '../claims/case.ts';
import { BASELINE } from './schemes.ts';
import type { Server } from './settings.ts';
import type { Timings } from './timings.ts';

/** TCP 20, IPv4 20, and Ethernet's 38 with its preamble and gap. */
export const FRAMING_BYTES = 78;
/** The paper stops where a packet takes this many times as long as NoCrypto's. */
const STABLE_RATIO = 2;

export function wireNs(packetBytes: number, { linkMbitPerSecond }: Server): number {
  return ((packetBytes + FRAMING_BYTES) * 8 * 1000) / linkMbitPerSecond;
}

export interface Capacity {
  largestTimed: number;
  stable: number;
  /** Whether the largest count timed was stable, so that only memory is taken to limit it. */
  projected: boolean;
  /** One for each count that is not shown to be on either side of the limit, and could change `stable`. */
  doubts: Doubt[];
}

export function capacityOf(
  timings: Timings,
  scheme: RelayRow,
  packetBytes: number,
  server: Server,
): Capacity | null {
  const fitting = clientsWithin(scheme, server.budgetBytes);
  const sweep = timings.sweep(scheme, packetBytes).filter(({ cell }) => cell.clients <= fitting);
  const [baseline] = timings.sweep(BASELINE, packetBytes);
  if (!baseline || sweep.length === 0) return null;
  const wire = wireNs(packetBytes, server);
  const shareOfLimit: Formula = ([ns, plainNs]) =>
    (wire + ns!) / (STABLE_RATIO * (wire + plainNs!));
  const logShares = sweep.map((own) => logOfFormula([own, baseline], shareOfLimit));
  const shares = judgeLogRatios(logShares);
  const mostClients = (isStable: (share: JudgedRatio) => boolean): number =>
    sweep[shares.findLastIndex(isStable)]?.cell.clients ?? 0;
  const largestTimed = sweep.at(-1)!.cell.clients;
  const stable = mostClients(({ speedup }) => speedup.value <= 1);
  const projected = stable === largestTimed;
  const shownWithinLimit = mostClients(({ verdict }) => verdict === 'slower');
  const doubts = sweep.flatMap(({ cell }, at) =>
    cell.clients > shownWithinLimit && shares[at]!.verdict !== 'faster' ? [logShares[at]!] : [],
  );
  return { largestTimed, stable: projected ? fitting : stable, projected, doubts };
}
