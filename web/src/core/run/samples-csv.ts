/** One sample a row, ready for R or pandas. Columns are only ever added, at the end. */
import { rowsToCsv } from '#core/format/csv.ts';
import { nsPerOp, type Run, type RunCell, type Sample } from './run.ts';

type Field = string | number;

export const SAMPLE_COLUMNS: Record<string, (run: Run, cell: RunCell, sample: Sample) => Field> = {
  run_id: (run) => run.id,
  browser: (run) => run.environment.browser.toLowerCase(),
  os: (run) => run.environment.os,
  implementation: (_, cell) => cell.implementation,
  cipher: (_, cell) => cell.cipher,
  key_bits: (_, cell) => cell.keyBits,
  direction: (_, cell) => cell.direction,
  message_bytes: (_, cell) => cell.messageBytes,
  aad_bytes: (_, cell) => cell.aadBytes,
  scope: (_, cell) => cell.scope,
  round: (_, __, sample) => sample.round,
  iterations: (_, __, sample) => sample.iterations,
  elapsed_ns: (_, __, sample) => sample.elapsedNs,
  ns_per_op: (_, __, sample) => nsPerOp(sample),
  control: (_, cell) => String(cell.control),
  worker: (_, __, sample) => sample.worker,
  at_ms: (_, __, sample) => sample.atMs,
  in_flight: (_, cell) => cell.inFlight,
  workers: (_, cell) => cell.workers,
  clients: (_, cell) => cell.clients,
  browser_version: (run) => run.environment.browserVersion,
  device: (run) => run.environment.device,
  file_bytes: (_, cell) => cell.fileBytes,
  stall_ns: (_, __, sample) => sample.stallNs ?? '',
  first_chunk_ns: (_, __, sample) => sample.firstChunkNs ?? '',
  held_bytes: (_, __, sample) => sample.heldBytes ?? '',
};

/** The columns that name a contender. */
export const CONTENDER_COLUMNS = ['implementation', 'cipher', 'key_bits'];
/** The columns that name a cell: its contender and its workload. */
export const CELL_COLUMNS = [
  ...CONTENDER_COLUMNS,
  ...['direction', 'message_bytes', 'aad_bytes', 'scope', 'in_flight', 'workers', 'clients'],
  'file_bytes',
];

/** Where a cell was timed and what it is, under the names and values that its samples' rows have. */
export function levelsOf(run: Run, cell: RunCell): Record<string, Field> {
  const names = ['browser', 'browser_version', 'os', 'device', ...CELL_COLUMNS];
  return Object.fromEntries(
    names.map((name) => [name, SAMPLE_COLUMNS[name]!(run, cell, run.samples[0]!)]),
  );
}

export function samplesToCsv(runs: Run[]): string {
  const readers = Object.values(SAMPLE_COLUMNS);
  const rows = runs.flatMap((run) =>
    run.samples.map((sample) => readers.map((read) => read(run, run.cells[sample.cell]!, sample))),
  );
  return rowsToCsv([Object.keys(SAMPLE_COLUMNS), ...rows]);
}
