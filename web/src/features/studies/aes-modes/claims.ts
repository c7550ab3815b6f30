import { allPairs } from '#core/collections.ts';
import { formatValue } from '#core/format/text.ts';
import { atSizes, timesAt, type Ranking } from '../by-size.ts';
import { decideCases, type Case, type Needs } from '../claims/case.ts';
import type { Claim } from '../claims/claim.ts';
import { above, allBelow, spreadAtMost, within } from '../claims/quantity.ts';
import { ascending, isPresent, sumOf, valueOf, type Quantity } from '../claims/quantity.ts';
import { BOTH_WAYS, sizeText, type Subject, type Variant, type Way } from '../subject.ts';
import { CBC, CFB, CTR, ECB, MODES, OFB, SIZES, throughput } from './design.ts';

const UNDER_10_MB = SIZES.slice(0, 2);
const ABOVE_10_MB = SIZES.slice(2);
const UNDER_200_MB = SIZES.slice(0, 5);
/** The largest ÷ the smallest, where the paper calls a difference small. */
const SMALL_SPREAD = 1.25;

function lowest(winner: Variant, field = MODES): Ranking {
  return (times) => allBelow(times([winner]), times(field.filter((mode) => mode !== winner)));
}

function byWay(test: (rate: (mode: Variant) => Quantity) => Needs) {
  return (subject: Subject): Case[] =>
    BOTH_WAYS.map((way) => ({
      label: `Throughput, ${way}`,
      conditions: test((mode) => throughput(subject, mode, way)),
    }));
}

function byMode(modes: Variant[], test: (decrypting: Quantity, encrypting: Quantity) => Needs) {
  return (subject: Subject): Case[] =>
    modes.map((mode) => {
      const encrypting = throughput(subject, mode, 'encrypt');
      const decrypting = { ...throughput(subject, mode, 'decrypt'), name: 'Throughput decrypting' };
      const conditions = test(decrypting, { ...encrypting, name: 'encrypting' });
      return { label: `Throughput of ${encrypting.name}`, conditions };
    });
}

function gapText(times: Quantity[]): string {
  const values = times.map(valueOf);
  return formatValue(Math.max(...values) - Math.min(...values), 'ns');
}

/**
 * It holds if any two modes differ by more on the largest file than the two extremes do on the
 * smallest. A difference has no logarithm, so a − b > c − d is tested as a + d > b + c.
 */
function gapGrows(subject: Subject, way: Way): Case[] {
  const small = ascending(timesAt(subject, way, SIZES[0]!)(MODES));
  const large = ascending(timesAt(subject, way, SIZES.at(-1)!)(MODES));
  if (small.length + large.length < 2 * MODES.length) return [];
  const anyOf = allPairs(large).map(([fast, slow]) =>
    above(sumOf('', [slow, small[0]!]), sumOf('', [fast, small.at(-1)!])),
  );
  const { outcome, doubts } = decideCases([{ label: way, conditions: { anyOf } }])[0]!;
  const note = `The gap is ${gapText(small)} on the smallest file and ${gapText(large)} on the largest.`;
  return [{ label: `Time to ${way}`, outcome, doubts, note }];
}

export const CLAIMS: Claim<Subject>[] = [
  { id: 1, cases: atSizes(SIZES, ['encrypt'], lowest(ECB)) },
  {
    id: 2,
    cases: atSizes(SIZES, ['encrypt'], (times) => spreadAtMost(times([CBC, CFB, OFB, CTR]), 1.05)),
  },
  {
    id: 3,
    cases: (subject) =>
      BOTH_WAYS.flatMap((way) =>
        UNDER_10_MB.map((size) => {
          const times = timesAt(subject, way, size)(MODES);
          return {
            label: `${sizeText(subject, size)}, ${way}`,
            conditions: spreadAtMost(times, SMALL_SPREAD),
            note: `The gap is ${gapText(times.filter(isPresent))}.`,
          };
        }),
      ),
  },
  { id: 4, cases: atSizes(ABOVE_10_MB, ['decrypt'], lowest(ECB)) },
  { id: 5, cases: atSizes(SIZES, ['decrypt'], lowest(OFB, [CBC, CFB])) },
  {
    id: 6,
    cases: atSizes(UNDER_200_MB, ['decrypt'], lowest(CTR)),
    asides: atSizes(UNDER_200_MB, ['decrypt'], lowest(CTR, [CBC, CFB, OFB]), ', without ECB'),
  },
  {
    id: 7,
    cases: byWay((rate) => [CBC, CFB, OFB, CTR].flatMap((mode) => above(rate(ECB), rate(mode)))),
  },
  { id: 8, cases: byMode([CBC, CFB], above) },
  {
    id: 9,
    cases: byMode([OFB, CTR], (decrypting, encrypting) => within(decrypting, encrypting, 0.05)),
  },
  { id: 10, cases: byWay((rate) => spreadAtMost(MODES.map(rate), SMALL_SPREAD)) },
  { id: 11, cases: (subject) => BOTH_WAYS.flatMap((way) => gapGrows(subject, way)) },
];
