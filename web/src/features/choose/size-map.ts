/** Who wins at each message size that was timed, and where the lead changes hands. */
import { listOf, formatEstimate, formatBytes } from '#core/format/text.ts';
import { crossoverOf, fitCost, type CostFit } from '#core/inference/cost-fit.ts';
import { tableOf, type ColumnReader, pointAt, type XyFigure } from '#core/document/model.ts';
import type { Estimate } from '#core/stats/descriptive.ts';
import type { Answer } from './answer.ts';
import type { Candidate } from './candidates.ts';
import { beats, costIn, rank, unbeatenIn, type Ranking } from './cost.ts';
import { atOneSize, LONGEST_TIMED_BYTES, mainDirection } from './usage.ts';

/** The ranking at one message size. */
interface Stop extends Ranking {
  bytes: number;
  /** Those that no candidate is shown to beat, the leader first. */
  winners: Candidate[];
}

interface Handover {
  from: Candidate;
  to: Candidate;
  /** Timed sizes at which first the one and then the other is clearly ahead. */
  between: [number, number];
  bytes: Estimate | null;
}

interface SizeMap {
  stops: Stop[];
  handovers: Handover[];
}

/** Lines are fitted across the bracket only, so that a bend elsewhere does not move the crossing. */
function handoverIn(bracket: Stop[], from: Candidate, to: Candidate): Handover {
  const fit = (candidate: Candidate): CostFit =>
    fitCost(
      bracket.map((stop) => ({ ...costIn(stop, candidate), cell: { messageBytes: stop.bytes } })),
    )!;
  const crossover = crossoverOf(fit(from), fit(to));
  const between: Handover['between'] = [bracket[0]!.bytes, bracket.at(-1)!.bytes];
  return { from, to, between, bytes: crossover.kind === 'inside' ? crossover.bytes : null };
}

/** The lead changes hands only when its holder is beaten, so that noise in a tie is no crossover. */
function handoversAmong(stops: Stop[]): Handover[] {
  let holder = stops[0]?.winners[0];
  return stops.flatMap((stop, at) => {
    const [from, to] = [holder!, stop.winners[0]!];
    if (!beats(stop, to, from)) return [];
    holder = to;
    const start = stops.slice(0, at).findLastIndex((earlier) => beats(earlier, from, to));
    return start < 0 ? [] : [handoverIn(stops.slice(start, at + 1), from, to)];
  });
}

export function sizeMapOf({ usage, repeats, perMessage }: Answer): SizeMap {
  const candidates = perMessage.ranked.map(({ candidate }) => candidate);
  const stops = [...new Set(repeats.cells.map(({ cell }) => cell.messageBytes))]
    .filter((bytes) => bytes <= LONGEST_TIMED_BYTES)
    .sort((a, b) => a - b)
    .map((bytes) => ({ bytes, ...rank(candidates, atOneSize(usage, bytes), repeats) }))
    .filter((stop) => stop.ranked.length === candidates.length)
    .map((stop) => ({ ...stop, winners: unbeatenIn(stop).map(({ candidate }) => candidate) }));
  return { stops, handovers: handoversAmong(stops) };
}

function handoverSentence({ from, to, between, bytes }: Handover): string {
  const bracket = `between ${listOf(between.map(formatBytes))}`;
  const where = bytes ? `${bracket}, at an estimated ${formatEstimate(bytes, 'bytes')}` : bracket;
  return `${to.name} overtakes ${from.name} ${where}.`;
}

export function crossoverText({ stops, handovers }: SizeMap): string {
  if (handovers.length > 0) return handovers.map(handoverSentence).join(' ');
  const [first, last] = [stops[0]!, stops.at(-1)!].map(({ winners }) => winners[0]!);
  return first === last
    ? 'At these sizes, no candidate is shown to overtake the fastest.'
    : `${first!.name} came first at the smallest size and ${last!.name} at the largest, but the timings are too close or too noisy to confirm that one overtakes the other.`;
}

/** Draws only the pick and those that lead somewhere, which keeps a dozen lines from tangling. */
export function sizeMapFigure({ stops }: SizeMap, { pick, usage }: Answer): XyFigure {
  const shown = [...new Set([pick.candidate, ...stops.map(({ winners }) => winners[0]!)])];
  const title = `Time to ${mainDirection(usage)} one message`;
  return {
    kind: 'xy',
    title,
    caption:
      'The pick, and each candidate that is fastest at some size. Times include your key changes, and have 95% intervals. Lower is faster.',
    x: { label: 'Message size', unit: 'bytes', scale: 'log' },
    y: { label: 'Time', unit: 'ns', scale: 'log' },
    series: shown.map((candidate) => ({
      label: candidate.name,
      identity: candidate.implementation.id,
      mark: 'line',
      points: stops.map((stop) => pointAt(stop.bytes, costIn(stop, candidate).time)),
    })),
    table: tableOf(title, stops, [
      [{ label: 'Size', unit: 'bytes' }, ({ bytes }) => bytes],
      ...shown.map((candidate): ColumnReader<Stop> => [
        { label: candidate.name, unit: 'ns' },
        (stop) => costIn(stop, candidate).time,
      ]),
    ]),
  };
}
