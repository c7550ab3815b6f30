/** What an eavesdropper would notice in the output of a mended service. */
import { bytesToHex } from '@noble/ciphers/utils.js';

/** Runs this long do not match by chance. A header can be shared, but is shorter. */
const TELLTALE_BYTES = 16;

function runsOf(bytes: Uint8Array): string[] {
  const count = Math.max(0, bytes.length - TELLTALE_BYTES + 1);
  return Array.from({ length: count }, (_, at) =>
    bytesToHex(bytes.subarray(at, at + TELLTALE_BYTES)),
  );
}

export function sharesARun(a: Uint8Array, b: Uint8Array): boolean {
  const known = new Set(runsOf(a));
  return runsOf(b).some((run) => known.has(run));
}

/** Two runs that overlap do not count, or an IV of equal bytes would fail whenever the next byte happened to match. */
export function repeatsARun(bytes: Uint8Array): boolean {
  const runs = runsOf(bytes);
  return runs.some((run, at) => runs.includes(run, at + TELLTALE_BYTES));
}
