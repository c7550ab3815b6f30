/** Claims 6 to 10: time per packet. "p% faster" is read as the rival's time ÷ GSCM's = 1 + p/100. */
import type { RelayRow } from '#core/operations/relay.ts';
import { formatBytes } from '#core/format/text.ts';
import type { Case } from '../claims/case.ts';
import type { Claim } from '../claims/claim.ts';
import { between, bounded, type Condition, type Quantity } from '../claims/quantity.ts';
import { publishedPercents } from './published.ts';
import { FAMILIES, favoured, KEY_BITS, keyedName, PACKET_BYTES, schemesOf } from './schemes.ts';
import type { Link, RelaySubject } from './subject.ts';

export const FAVOURED_RIVALS = KEY_BITS.flatMap((keyBits) => [
  favoured('gcm-pre', keyBits),
  favoured('gcm-on', keyBits),
]);

type Test = (ratio: Quantity) => Condition[];

const faster: Test = (ratio) => bounded(ratio, '>', 1);

/** A case with no ratios is left out when the claim is judged. */
function caseOf(label: string, ratios: Quantity[], test: Test): Case {
  return { label, conditions: ratios.flatMap(test) };
}

export function gains(
  subject: RelaySubject,
  rival: RelayRow,
  packetBytes: number,
  link: Link,
): Quantity[] {
  return subject.speedups(favoured('gscm', rival.keyBits), rival, packetBytes, link);
}

function processorClaim(id: number, packetBytes: number): Claim<RelaySubject> {
  const link = 'without network';
  return {
    id,
    cases: (subject) =>
      FAVOURED_RIVALS.map((rival) =>
        caseOf(keyedName(rival), gains(subject, rival, packetBytes, link), faster),
      ),
    asides: (subject) =>
      FAVOURED_RIVALS.map((rival) => {
        const [least, most] = publishedPercents(rival, packetBytes, link).map((p) => 1 + p / 100);
        const label = `${keyedName(rival)}, in the printed range`;
        return caseOf(label, gains(subject, rival, packetBytes, link), (ratio) =>
          between(ratio, least!, most!),
        );
      }),
  };
}

/** By packet size: the least that rounds to the printed 60% and 30%. */
const PEAK_RATIOS: Record<number, number> = { 40: 1.55, 1500: 1.25 };

export const SPEED_CLAIMS: Claim<RelaySubject>[] = [
  {
    id: 6,
    cases: (subject) =>
      FAMILIES.flatMap((family) =>
        KEY_BITS.flatMap((keyBits) =>
          PACKET_BYTES.map((packetBytes) => {
            const best = favoured(family, keyBits);
            const ratios = schemesOf(keyBits, family)
              .filter((other) => other !== best)
              .flatMap((other) => subject.speedups(best, other, packetBytes, 'without network'));
            return caseOf(`${keyedName(best)}, ${formatBytes(packetBytes)}`, ratios, faster);
          }),
        ),
      ),
  },
  {
    id: 7,
    cases: (subject) =>
      FAVOURED_RIVALS.flatMap((rival) => {
        const level = rival === favoured('gcm-on', 128);
        const at = (packetBytes: number, test: Test): Case =>
          caseOf(
            `${keyedName(rival)}, ${formatBytes(packetBytes)}`,
            gains(subject, rival, packetBytes, 'with network'),
            test,
          );
        return [
          at(40, level ? (ratio) => between(ratio, 0.975, 1.025) : faster),
          at(1500, (ratio) => between(ratio, 0.95, 1.05)),
        ];
      }),
    asides: (subject) =>
      FAVOURED_RIVALS.filter((rival) => rival !== favoured('gcm-on', 128)).map((rival) => {
        const printed = rival === favoured('gcm-on', 256) ? 1.08 : 1.05;
        const label = `${keyedName(rival)}, 40 B, near the printed gain`;
        return caseOf(label, gains(subject, rival, 40, 'with network'), (ratio) =>
          between(ratio, printed - 0.025, printed + 0.025),
        );
      }),
  },
  processorClaim(8, 40),
  processorClaim(9, 1500),
  {
    id: 10,
    cases: (subject) =>
      PACKET_BYTES.map((packetBytes) => {
        const anyOf = FAVOURED_RIVALS.flatMap((rival) =>
          gains(subject, rival, packetBytes, 'without network'),
        ).map((gain) => bounded(gain, '≥', PEAK_RATIOS[packetBytes]!));
        return { label: formatBytes(packetBytes), conditions: { anyOf } };
      }),
  },
];
