/** The five classic modes (NIST SP 800-38A), block by block. */
import { bytesToNumberBE, concatBytes, numberToBytesBE } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { BLOCK_BYTES, blocksOf, padded, xor } from '../../bytes.ts';
import { box, type Box, type Chain, type Column } from '../../chain.ts';
import type { BlockCipher } from '../../ciphers.ts';

export const MODES = ['ECB', 'CBC', 'CFB', 'OFB', 'CTR'] as const;
export type Mode = (typeof MODES)[number];
export type Way = 'encrypt' | 'decrypt';

interface ModeTrace extends Chain {
  /** After decryption, with any padding still on. */
  output: Bytes;
  /** Whether each AES call needs the result of the one before. */
  serial: boolean;
}

const WIRES: Record<Mode, Record<Way, Chain['wire']>> = {
  ECB: { encrypt: null, decrypt: null },
  CBC: { encrypt: { from: 3, to: 1 }, decrypt: { from: 0, to: 2 } },
  CFB: { encrypt: { from: 3, to: 0 }, decrypt: { from: 2, to: 0 } },
  OFB: { encrypt: { from: 1, to: 0 }, decrypt: { from: 1, to: 0 } },
  CTR: { encrypt: null, decrypt: null },
};

export function cipherOf(mode: Mode | 'GCM' | 'GCM-SIV' | 'SIV'): string {
  return `aes-${mode.toLowerCase()}`;
}

export function pads(mode: Mode | 'GCM'): boolean {
  return mode === 'ECB' || mode === 'CBC';
}

export function counterBlock(first: Bytes, steps: number): Bytes {
  const count = BigInt.asUintN(128, bytesToNumberBE(first) + BigInt(steps));
  return numberToBytesBE(count, BLOCK_BYTES);
}

/** `feed` is what the mode brings to this block: the IV, a counter, or part of the last column. */
export function traceBlock(
  mode: Mode,
  way: Way,
  aes: BlockCipher,
  { bytes, feed, number }: { bytes: Bytes; feed: Box; number: number },
): Column {
  const plain = (value: Bytes): Box => box(`Plaintext ${number}`, value, 'plain');
  const cipher = (value: Bytes): Box => box(`Ciphertext ${number}`, value, 'cipher');
  const encrypts = way === 'encrypt';
  const [input, output] = encrypts ? [plain(bytes), cipher] : [cipher(bytes), plain];
  if (mode === 'ECB') {
    return { boxes: [input, output(aes[way](bytes))], operations: [encrypts ? 'AES' : 'AES⁻¹'] };
  }
  if (mode === 'CBC' && encrypts) {
    const mixed = box('Mixed', xor(bytes, feed.bytes), 'secret');
    const boxes = [input, feed, mixed, output(aes.encrypt(mixed.bytes))];
    return { boxes, operations: ['⊕', '=', 'AES'] };
  }
  if (mode === 'CBC') {
    const mixed = box('Mixed', aes.decrypt(bytes), 'secret');
    const boxes = [input, mixed, feed, output(xor(mixed.bytes, feed.bytes))];
    return { boxes, operations: ['AES⁻¹', '⊕', '='] };
  }
  const keystream = box(`Keystream ${number}`, aes.encrypt(feed.bytes), 'secret');
  const boxes = [feed, keystream, input, output(xor(bytes, keystream.bytes))];
  return { boxes, operations: ['AES', '⊕', '='] };
}

/** The next block must wait only if the wire carries a box that this block had to work out. */
function isSerial(wire: Chain['wire'], column: Column | undefined): boolean {
  return wire !== null && wire.from > 0 && column?.operations[wire.from - 1] !== '⊕';
}

export function traceMode(
  mode: Mode,
  way: Way,
  aes: BlockCipher,
  iv: Bytes,
  input: Bytes,
): ModeTrace {
  const wire = WIRES[mode][way];
  let feed = box('IV', iv, 'public');
  const blocks = blocksOf(way === 'encrypt' && pads(mode) ? padded(input) : input);
  const columns = blocks.map((bytes, index) => {
    if (mode === 'CTR') feed = box(`Counter + ${index}`, counterBlock(iv, index), 'public');
    const column = traceBlock(mode, way, aes, { bytes, feed, number: index + 1 });
    if (wire) feed = column.boxes[wire.from]!;
    return column;
  });
  const output = concatBytes(...columns.map(({ boxes }) => boxes.at(-1)!.bytes));
  return { columns, wire, output, serial: isSerial(wire, columns[0]) };
}
