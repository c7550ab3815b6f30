/** Runs of a study in simulated time, whose true speeds the test chooses. */
import { contentsOf } from '#core/document/blocks.ts';
import { measure } from '#core/measure/measure.ts';
import { normalSource, simulatedDevice } from '#core/measure/simulated-device.test-support.ts';
import { CATALOG } from '#libraries/catalog.ts';
import { readSettings, studyPlan } from './study.ts';

/** `cost(cell)` is the true ns an operation; `noise` is the SD of its log in each batch. */
export async function syntheticRun(study, cost, options = {}) {
  const { form = 'quick', rounds = 6, noise = 0.01, seed = 1, environment = {} } = options;
  const normal = normalSource(seed);
  const device = simulatedDevice({ cost: (cell) => cost(cell) * Math.exp(noise * normal()) });
  Object.assign(device.environment, environment);
  const settings = readSettings(study, options.settings ?? {});
  return measure({ ...studyPlan(study, { form, settings, rounds }, CATALOG), seed }, device);
}

export function evaluate(study, runs = [], nativeRates = []) {
  return study.evaluate({ runs, nativeRates, settings: readSettings(study, {}) });
}

/** Each claim's verdict by its number: over everything measured, or for one subject. */
export function verdicts({ claims }, subject?) {
  const of = (claim) => (subject ? claim.subjects.find((s) => s.subject === subject) : claim);
  return Object.fromEntries(claims.map((claim) => [claim.id, of(claim)?.verdict]));
}

const publishedClaims = new Map();

/** A claim's cases, or its asides, on the published numbers. */
export function publishedCases(study, id, kind = 'cases') {
  if (!publishedClaims.has(study)) publishedClaims.set(study, evaluate(study).claims);
  const { published } = publishedClaims.get(study).find((claim) => claim.id === id);
  return published.subjects.flatMap((judged) =>
    judged[kind].map((item) => ({ ...item, subject: judged.subject })),
  );
}

/** One letter a case: holds, fails, tied or unresolved. */
export function pattern(cases) {
  return cases.map(({ outcome }) => outcome[0]).join('');
}

export function tablesOf({ sections }, subject?) {
  const own = sections.filter((section) => section.subject === subject);
  return Object.fromEntries(contentsOf(own).tables.map((table) => [table.title, table]));
}

/** Estimates come as their values. */
export function column(table, label) {
  const at = table.columns.findIndex((candidate) => candidate.label === label);
  return table.rows.map((row) => row[at]?.value ?? row[at]);
}

export function ratios(cases, digits = 2) {
  return cases.map(({ ratio }) => Number(ratio.value.toFixed(digits)));
}

/** For the tests of what follows from a table's own numbers, on a very busy machine. */
export function noisyRun(study) {
  return syntheticRun(study, ({ messageBytes }) => 500 + messageBytes, { noise: 0.8 });
}

export const total = (values) => values.reduce((sum, value) => sum + value);
export const geometricMean = (values) =>
  values.reduce((product, value) => product * value) ** (1 / values.length);
