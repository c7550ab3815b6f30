/** A picture as a message: four bytes a pixel, and so four pixels a block. */
import { bytesToHex } from '@noble/ciphers/utils.js';
import type { Bytes } from '#core/catalog/engine.ts';
import { blocksOf } from '../../bytes.ts';

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and opacity, row by row. */
  bytes: Bytes;
}

/** The size that fits in a square, never enlarged and never less than a pixel. */
export function fitWithin(width: number, height: number, sidePx: number): [number, number] {
  const scale = Math.min(1, sidePx / Math.max(width, height));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** What is transparent is laid over white. */
export function fromRgba(rgba: ArrayLike<number>): Bytes {
  return new Uint8Array(rgba.length).map((_, at) =>
    at % 4 === 3 ? 255 : Math.round(255 - ((255 - rgba[at]!) * rgba[at | 3]!) / 255),
  );
}

/** Drawn opaque. Padding, which lies past the last pixel, is left out. */
export function toRgba({ width, height, bytes }: Picture): Uint8ClampedArray<ArrayBuffer> {
  return new Uint8ClampedArray(4 * width * height).map((_, at) =>
    at % 4 === 3 ? 255 : bytes[at]!,
  );
}

/** Four levels a channel. A photograph's noise otherwise makes nearly every block unique. */
export function flattened(bytes: Bytes): Bytes {
  return bytes.map((level) => 85 * (level >> 6));
}

/** How many blocks are a copy of an earlier one. */
export function countRepeats(bytes: Bytes): { blocks: number; repeats: number } {
  const blocks = blocksOf(bytes).map((block) => bytesToHex(block));
  return { blocks: blocks.length, repeats: blocks.length - new Set(blocks).size };
}
