/** Apart from `random.ts`, whose generator the first page does not need. */
export function drawSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}
