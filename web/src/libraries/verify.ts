/** `cipherbench verify`: every row's own check, or every implementation against a file of vectors. */

import { type Catalog, type CatalogRow, partsOf } from '#core/catalog/catalog.ts';
import { UnsupportedError } from '#core/catalog/engine.ts';
import { checkVector, withTagApart } from '#core/check/vector.ts';
import { contradictionIn, parseVectors, targetOf, type Vector } from '#core/check/vector.ts';
import { groupBy } from '#core/collections.ts';
import { messageOf } from '#core/input-error.ts';
import { checkRow } from './check.ts';
import { loadEngine } from './load.ts';

interface VerifyNote {
  /** The cipher and key size, or the vector. */
  subject: string;
  /** Null where the vector itself is at fault, or names no cipher in the catalog. */
  implementation: string | null;
  reason: string;
}

/** Of rows, or of pairs of a vector and an implementation. */
interface Counts {
  /** Includes those that failed. */
  checked: number;
  failed: number;
  skipped: number;
}

export interface Verification extends Counts {
  implementations: (Counts & { implementation: string })[];
  failures: VerifyNote[];
  skips: VerifyNote[];
  /** The vectors that every implementation skipped, and of which nothing is therefore known. */
  unchecked: string[];
}

type Outcome = { verdict: 'passed' } | { verdict: 'failed' | 'skipped'; reason: string };
type Entry = Outcome & Omit<VerifyNote, 'reason'>;

const ROW_CHECK_SIZES = [0, 4099];

async function rowOutcome(row: CatalogRow): Promise<Outcome> {
  if (row.unavailable) return { verdict: 'skipped', reason: row.unavailable };
  const { passed, detail } = await checkRow(row, ROW_CHECK_SIZES);
  return passed ? { verdict: 'passed' } : { verdict: 'failed', reason: detail };
}

async function verifyRows(catalog: Catalog): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const row of partsOf(catalog).flatMap(({ rows }) => rows)) {
    const subject = `${row.cipher}, ${row.keyBits}-bit key`;
    entries.push({ subject, implementation: row.implementation, ...(await rowOutcome(row)) });
  }
  return entries;
}

async function verifyVector(catalog: Catalog, given: Vector, index: number): Promise<Entry[]> {
  const subject = `vector ${index + 1}, ${given.algorithm}${given.source && ` (${given.source})`}`;
  const target = targetOf(given, catalog.ciphers);
  if (!target) {
    const reason = `The catalog has no ${given.algorithm}.`;
    return [{ subject, implementation: null, verdict: 'skipped', reason }];
  }
  const vector = withTagApart(given, target.cipher);
  const contradiction = contradictionIn(vector, target);
  if (contradiction) {
    // A vector that is meant to be impossible is not at fault, but nothing can be asked to run it.
    const verdict = vector.valid ? 'failed' : 'skipped';
    return [{ subject, implementation: null, verdict, reason: contradiction }];
  }

  const { cipher, key } = target;
  const outcomeOf = async ({ implementation, unavailable }: CatalogRow): Promise<Outcome> => {
    if (unavailable) return { verdict: 'skipped', reason: unavailable };
    try {
      await checkVector(await loadEngine(implementation), implementation, cipher, vector);
      return { verdict: 'passed' };
    } catch (error) {
      const verdict = error instanceof UnsupportedError ? 'skipped' : 'failed';
      return { verdict, reason: messageOf(error) };
    }
  };
  const entries: Entry[] = [];
  for (const row of catalog.rows) {
    if (row.cipher !== cipher.id || row.keyBits !== key.bits) continue;
    entries.push({ subject, implementation: row.implementation, ...(await outcomeOf(row)) });
  }
  return entries;
}

function notesOn(entries: Entry[], verdict: 'failed' | 'skipped'): VerifyNote[] {
  return entries.flatMap(({ subject, implementation, ...outcome }) =>
    outcome.verdict === verdict ? [{ subject, implementation, reason: outcome.reason }] : [],
  );
}

function countsOf(entries: Entry[]): Counts {
  const [failed, skipped] = [notesOn(entries, 'failed').length, notesOn(entries, 'skipped').length];
  return { checked: entries.length - skipped, failed, skipped };
}

/** `catalog` is a probed one; `vectors` is a file's parsed JSON. */
export async function verify(catalog: Catalog, vectors?: unknown): Promise<Verification> {
  const entries = vectors === undefined ? await verifyRows(catalog) : [];
  const unchecked: string[] = [];
  for (const [index, vector] of (vectors === undefined ? [] : parseVectors(vectors)).entries()) {
    const own = await verifyVector(catalog, vector, index);
    if (countsOf(own).checked === 0) unchecked.push(own[0]!.subject);
    entries.push(...own);
  }
  const byImplementation = groupBy(entries, ({ implementation }) => implementation);
  return {
    ...countsOf(entries),
    implementations: [...byImplementation].flatMap(([implementation, own]) =>
      implementation ? [{ implementation, ...countsOf(own) }] : [],
    ),
    failures: notesOn(entries, 'failed'),
    skips: notesOn(entries, 'skipped'),
    unchecked,
  };
}
