/** Gathers what the check before timing needs: the engine, an independent one, a known answer. */

import { sameRow, type RowId } from '#core/catalog/catalog.ts';
import { checkImplementation, type CheckResult } from '#core/check/check-implementation.ts';
import { parseVectors } from '#core/check/vector.ts';
import type { LoadedImplementation } from '#core/check/watched-cipher.ts';
import { messageOf } from '#core/input-error.ts';
import knownAnswers from '#generated/known-answers.json' with { type: 'json' };
import { checkApp } from './app-module.ts';
import { cipherFacts } from './built-catalog.ts';
import { CATALOG, currentCatalog, userEngines } from './catalog.ts';
import { loadEngine, missingFor } from './load.ts';
import { checkRelayRow } from './gscm/check.ts';
import { loadRelay, schemeNumber } from './gscm/module.ts';

/** A user's engine has no tests here, so it must also still be right after this many calls. */
const USER_ENGINE_REPEATS = 1100;
/** How long its trials may take before it is timed. `verify` gives them as long as they need. */
const USER_ENGINE_TRIALS_MS = 1000;

async function loadRow(row: RowId): Promise<LoadedImplementation> {
  const { implementations, rows } = currentCatalog();
  const missing = rows.some((other) => sameRow(other, row))
    ? await missingFor(row)
    : `${row.implementation} has no ${row.cipher} with ${row.keyBits}-bit keys.`;
  if (missing) throw new Error(missing);
  const facts = implementations.find(({ id }) => id === row.implementation)!;
  return { facts, engine: await loadEngine(facts.id) };
}

/** Never throws: whatever goes wrong is the row's failure, and `detail` names it. */
export async function checkRow(
  row: RowId,
  messageSizes: number[],
  trialsMs?: number,
): Promise<CheckResult> {
  try {
    if (schemeNumber(row) >= 0) {
      return { passed: true, detail: await checkRelayRow(await loadRelay(), row, messageSizes) };
    }
    const subject = await loadRow(row);
    const { app } = subject.engine;
    if (app) return { passed: true, detail: await checkApp(app, row.cipher) };
    const cipher = cipherFacts(row.cipher);
    const key = cipher.keys.find(({ bits }) => bits === row.keyBits)!;
    const stored = knownAnswers.filter(({ algorithm }) => algorithm === key.vectorName);
    if (!stored.length) throw new Error(`No known answer is stored for ${key.vectorName}.`);
    const references = CATALOG.implementations.filter(({ isReference }) => isReference);
    const implementation = references.find(({ id }) => id !== row.implementation)!.id;
    const isUsers = userEngines.has(row.implementation);
    return await checkImplementation({
      cipher,
      keyBytes: key.bytes,
      subject,
      reference: await loadRow({ ...row, implementation }).catch(() => null),
      knownAnswer: parseVectors(stored)[0]!,
      messageSizes,
      repeats: isUsers ? USER_ENGINE_REPEATS : 0,
      trialsMs: trialsMs ?? (isUsers ? USER_ENGINE_TRIALS_MS : 0),
    });
  } catch (error) {
    return { passed: false, detail: messageOf(error) };
  }
}
