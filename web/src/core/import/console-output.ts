/** Other benchmarks' console output, which would be misread as a table, and is refused by name. */
import { InputError } from '#core/input-error.ts';

const COPY_OUT = 'Put the results into a table, with a line of column names and a row for each.';

const OUTPUTS: [name: string, signature: RegExp, advice: string][] = [
  ['botan speed', /buffer size \d+ bytes: [\d.]+ MiB\/sec/, COPY_OUT],
  [
    'cargo bench',
    /^test \S+ +\.\.\. bench:|\btime: +\[[\d.]+ \S+ [\d.]+ \S+ [\d.]+ \S+\]/m,
    COPY_OUT,
  ],
  ['go test -bench', /^Benchmark\S*\s+\d+\s+[\d.]+ ns\/op/m, COPY_OUT],
  ['bssl speed', /^Did \d+ .* operations in \d+us/m, COPY_OUT],
  ['Google Benchmark', /^Benchmark +Time +CPU +Iterations/m, 'Run it with --benchmark_format=csv.'],
  ['JMH', /^Benchmark .* Mode +(Cnt +)?Score +Error +Units/m, 'Run it with -rf csv.'],
  ['hyperfine', /^ *Time \(mean ± σ\):/m, 'Run it with --export-csv.'],
  [
    'cryptsetup benchmark',
    /^PBKDF2-\S+ +\d+ iterations per second/m,
    'Copy only its table, from the line with "Algorithm" down.',
  ],
];
const SEARCHED_CHARACTERS = 20_000;

export function refuseConsoleOutput(text: string): void {
  const start = text.slice(0, SEARCHED_CHARACTERS);
  const [name, , advice] = OUTPUTS.find(([, signature]) => signature.test(start)) ?? [];
  if (name)
    throw new InputError(`This is the console output of ${name}, and not a table. ${advice}`);
}
