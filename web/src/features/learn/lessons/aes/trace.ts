/** One AES encryption, operation by operation. The state is 4 × 4, filled column by column. */
import type { Bytes } from '#core/catalog/engine.ts';
import { countSetBits, hexOf, xor } from '../../bytes.ts';
import { multiplyBytes, roundKeysOf, S_BOX } from './key-schedule.ts';

export type AesOperation = 'SubBytes' | 'ShiftRows' | 'MixColumns' | 'AddRoundKey';

interface Stage {
  round: number;
  operation: AesOperation;
  before: Bytes;
  after: Bytes;
  roundKey: Bytes;
}

/** Where one byte of an operation's result comes from. */
interface Derivation {
  sources: number[];
  value: number;
  formula: string;
}

const MIX_ROW = [2, 3, 1, 1];

export function derive(
  { operation, before, roundKey }: Omit<Stage, 'after'>,
  at: number,
): Derivation {
  const row = at % 4;
  const own = before[at]!;
  switch (operation) {
    case 'SubBytes':
      return { sources: [at], value: S_BOX[own]!, formula: `S-box[${hexOf(own)}]` };
    case 'ShiftRows': {
      const source = (at + 4 * row) % 16;
      const move = row === 0 ? 'not moved' : `moved ${row} left`;
      return {
        sources: [source],
        value: before[source]!,
        formula: `${hexOf(before[source]!)}, ${move}`,
      };
    }
    case 'MixColumns': {
      const sources = [0, 1, 2, 3].map((offset) => at - row + offset);
      const terms = sources.map((source, offset) => ({
        factor: MIX_ROW[(offset - row + 4) % 4]!,
        byte: before[source]!,
      }));
      return {
        sources,
        value: terms.reduce((sum, { factor, byte }) => sum ^ multiplyBytes(byte, factor), 0),
        formula: terms.map(({ factor, byte }) => `${factor}·${hexOf(byte)}`).join(' ⊕ '),
      };
    }
    case 'AddRoundKey':
      return {
        sources: [at],
        value: own ^ roundKey[at]!,
        formula: `${hexOf(own)} ⊕ ${hexOf(roundKey[at]!)}`,
      };
  }
}

function operationsIn(round: number, lastRound: number): AesOperation[] {
  if (round === 0) return ['AddRoundKey'];
  if (round === lastRound) return ['SubBytes', 'ShiftRows', 'AddRoundKey'];
  return ['SubBytes', 'ShiftRows', 'MixColumns', 'AddRoundKey'];
}

export function traceAes(key: Bytes, block: Bytes): Stage[] {
  const roundKeys = roundKeysOf(key);
  let state = block;
  return roundKeys.flatMap((roundKey, round) =>
    operationsIn(round, roundKeys.length - 1).map((operation) => {
      const stage = { round, operation, before: state, roundKey };
      state = state.map((_, at) => derive(stage, at).value);
      return { ...stage, after: state };
    }),
  );
}

/** Which bits differ between two encryptions at the end of each round, from round 0. */
export function spread(a: Stage[], b: Stage[]): { difference: Bytes; bits: number }[] {
  return a.flatMap(({ operation, after }, at) => {
    if (operation !== 'AddRoundKey') return [];
    const difference = xor(after, b[at]!.after);
    return [{ difference, bits: countSetBits(difference) }];
  });
}
