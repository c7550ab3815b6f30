/** A Plan says what to time. A link, a preset, a study and a command line are all Plans. */
import * as v from 'valibot';
import type { RowId } from '#core/catalog/catalog.ts';
import { SCOPES } from '#core/operations/operation.ts';
import { isLeakClass, OPERATIONS } from '#core/operations/operations.ts';

/** The formats' and the command line's word for the name of an operation. */
export type Direction = keyof typeof OPERATIONS;
export const DIRECTIONS = Object.keys(OPERATIONS) as Direction[];
export const LEAK_DIRECTIONS = DIRECTIONS.filter((direction) => isLeakClass({ direction }));

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positiveSchema = v.pipe(countSchema, v.minValue(1));

/** One thing to time. */
export const cellSchema = v.object({
  cipher: v.string(),
  keyBits: countSchema,
  implementation: v.string(),
  direction: v.picklist(DIRECTIONS),
  messageBytes: countSchema,
  aadBytes: countSchema,
  scope: v.picklist(SCOPES),
  /** Calls awaited at once, for an asynchronous implementation. */
  inFlight: positiveSchema,
  workers: positiveSchema,
  /** Clients whose state a server holds; 0 where the operation has none. */
  clients: countSchema,
  /** The file that a stream passes, in chunks of `messageBytes`; 0 for other operations. */
  fileBytes: v.optional(countSchema, 0),
});
export type Cell = v.InferOutput<typeof cellSchema>;

const USUAL_FILE_BYTES = 100e6;

/** Lists of levels, to be crossed. */
const gridSchema = v.object({
  ciphers: v.array(v.string()),
  keyBits: v.array(countSchema),
  /** Empty for every implementation that has the cipher. */
  implementations: v.array(v.string()),
  directions: v.array(v.picklist(DIRECTIONS)),
  messageBytes: v.array(countSchema),
  aadBytes: v.array(countSchema),
  scopes: v.array(v.picklist(SCOPES)),
  inFlight: v.array(positiveSchema),
  workers: v.array(positiveSchema),
  clients: v.array(countSchema),
  fileBytes: v.optional(v.array(countSchema), [USUAL_FILE_BYTES]),
});
export type Grid = v.InferOutput<typeof gridSchema>;

/** When to stop adding workers. */
export const precisionSchema = v.object({
  /** A comparison is settled once it is decided, or a difference this large is ruled out. */
  percent: v.pipe(v.number(), v.finite(), v.gtValue(0)),
  limitSeconds: v.pipe(v.number(), v.finite(), v.gtValue(0)),
});
export type Precision = v.InferOutput<typeof precisionSchema>;

export const planSchema = v.object({
  /** The preset or study that it came from, if any. */
  name: v.nullable(v.string()),
  /** The plan is the union of these. The pickers and the command line make one. */
  grids: v.array(gridSchema),
  /** Null lets a pilot choose as many as fit in `budgetSeconds`. */
  rounds: v.nullable(positiveSchema),
  budgetSeconds: v.pipe(v.number(), v.minValue(0)),
  /** Whether cells may be dropped when even the fewest rounds overrun the budget. */
  trimToBudget: v.boolean(),
  /** Set by the full form of a study, which states its duration instead. */
  exemptFromDurationLimit: v.boolean(),
  /** Null draws a new one for each run. */
  seed: v.nullable(countSchema),
  /**
   * Sharpens the run after its planned rounds. Its time limit includes those rounds, except in a plan
   * that is exempt from the limit on duration.
   */
  precision: v.optional(precisionSchema),
  /** A random token for the visitor's own file, which its streams read. It says nothing of the file. */
  ownFile: v.optional(v.string()),
});
export type Plan = v.InferOutput<typeof planSchema>;

function makeGrid(levels: Partial<Grid>): Grid {
  return {
    ciphers: ['aes-gcm'],
    keyBits: [128],
    implementations: [],
    directions: ['encrypt'],
    messageBytes: [16_384],
    aadBytes: [0],
    scopes: ['per-message'],
    inFlight: [1],
    workers: [1],
    clients: [0],
    fileBytes: [USUAL_FILE_BYTES],
    ...levels,
  };
}

export function makePlan(
  grids: Partial<Grid>[],
  settings: Partial<Omit<Plan, 'grids'>> = {},
): Plan {
  return {
    name: null,
    grids: grids.map(makeGrid),
    rounds: null,
    budgetSeconds: 15,
    trimToBudget: false,
    exemptFromDurationLimit: false,
    seed: null,
    ...settings,
  };
}

/** Cells that share a workload do the same job, so they can be ranked against each other. */
export type Workload = Omit<Cell, keyof RowId>;

/** Each field at the level that it has where an operation does not depend on it. */
export const PLAIN_WORKLOAD: Workload = {
  direction: 'encrypt',
  messageBytes: 0,
  aadBytes: 0,
  scope: 'per-message',
  inFlight: 1,
  workers: 1,
  clients: 0,
  fileBytes: 0,
};
export const WORKLOAD_FIELDS = Object.keys(PLAIN_WORKLOAD) as (keyof Workload)[];

/** One message at a time under a ready key, with no associated data. */
export function isPlainMessage({ scope, aadBytes, inFlight, workers }: Workload): boolean {
  return scope === 'per-message' && aadBytes === 0 && inFlight === 1 && workers === 1;
}

/** The bytes that one operation passes, and that its throughput counts. */
export function payloadBytes({
  fileBytes,
  messageBytes,
}: Pick<Workload, 'fileBytes' | 'messageBytes'>): number {
  return fileBytes || messageBytes;
}

export function workloadKey(workload: Workload): string {
  return WORKLOAD_FIELDS.map((field) => workload[field]).join('/');
}

export function contenderKey(cell: RowId): string {
  return `${cell.cipher}/${cell.keyBits}/${cell.implementation}`;
}

export function cellKey(cell: Cell): string {
  return `${contenderKey(cell)}/${workloadKey(cell)}`;
}

const TYPICAL_MESSAGE_BYTES = 16_384;

function atypicality(workload: Workload): number[] {
  const { direction, scope, workers, inFlight, aadBytes, messageBytes, clients } = workload;
  const sizeDistance = Math.abs(Math.log((messageBytes + 1) / TYPICAL_MESSAGE_BYTES));
  const kind = [DIRECTIONS.indexOf(direction), SCOPES.indexOf(scope)];
  return [...kind, workers, inFlight, aadBytes, sizeDistance, clients];
}

/** Sorts the workload that a reader would ask about first, plain encryption near 16 KiB, to the front. */
export function typicalFirst(a: Workload, b: Workload): number {
  const other = atypicality(b);
  return (
    atypicality(a)
      .map((value, index) => value - other[index]!)
      .find(Boolean) ?? 0
  );
}
