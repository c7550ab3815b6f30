/** Contenders by message sizes, with the browser and the machine named, as a library's README wants them. */
import { distinct, groupBy } from '#core/collections.ts';
import { tableOf, type ColumnReader, type DataTable } from '#core/document/model.ts';
import { formatBytes, listOf } from '#core/format/text.ts';
import type { CellResult, WorkloadResult } from '#core/inference/results.ts';
import { contenderKey, workloadKey } from '#core/plan/plan.ts';
import { browserTitle, fullName, statusLabels, workloadLabel } from '#core/run/labels.ts';
import type { Contender, Run } from '#core/run/run.ts';
import { machineText } from './machines.ts';
import { marginText } from './verdicts.ts';

function precisionNote(cells: CellResult[]): string {
  if (cells.some(({ time }) => time.upper === null))
    return 'There were too few repeats to say how precise these are.';
  const widest = Math.max(...cells.map(({ time }) => time.upper! / time.value - 1));
  const reach = widest < 1 ? 'is' : 'reaches either way by';
  return `Each is a geometric mean. The widest 95% interval ${reach} ${marginText(widest)}.`;
}

/** A library of many crates has no one version, and the method lists them. */
function sourceNote(cells: CellResult[], { product }: Run): string {
  const versions = cells.flatMap(({ contender: { library, libraryVersion } }) =>
    /^\d/.test(libraryVersion) ? `${library} ${libraryVersion}` : [],
  );
  const libraries = versions.length > 0 ? `, with ${listOf(distinct(versions))}` : '';
  return `Measured by Cipherbench ${product.version}${libraries}.`;
}

/** The table may be pasted where nothing else says what is unsafe to use. */
function rowLabel(contender: Contender, isCipherNamed: boolean): string {
  const name = isCipherNamed ? contender.implementationName : fullName(contender);
  const cautions = statusLabels(contender).filter((status) => status !== 'recommended');
  return cautions.length > 0 ? `${name} (${cautions.join(', ')})` : name;
}

function speedsTable(workloads: WorkloadResult[], run: Run): DataTable {
  const { environment } = run;
  const bySize = workloads.toSorted((a, b) => a.workload.messageBytes - b.workload.messageBytes);
  // The rows are in order of speed on the longest message.
  const cells = bySize.toReversed().flatMap(({ ranked }) => ranked);
  const rows = [...groupBy(cells, ({ contender }) => contenderKey(contender)).values()];
  const columns = bySize.map(({ workload, ranked }): ColumnReader<CellResult[]> => {
    const hasRates = ranked.every(({ throughput }) => throughput !== null);
    const label = hasRates || bySize.length > 1 ? formatBytes(workload.messageBytes) : 'Time';
    return [
      { label, unit: hasRates ? 'MB/s' : 'ns' },
      (own) => {
        const cell = own.find((one) => ranked.includes(one));
        return (hasRates ? cell?.throughput : cell?.time)?.value ?? null;
      },
    ];
  });
  const ciphers = distinct(cells.map(({ contender }) => contender.cipherName));
  const sharedCipher = ciphers.length === 1 ? ` (${ciphers[0]})` : '';
  const work = workloadLabel(bySize[0]!.workload, 'messageBytes');
  return tableOf(
    `${work}${sharedCipher} in ${browserTitle(environment)}, on ${machineText(environment)}`,
    rows,
    [
      [{ label: 'Contender' }, ([first]) => rowLabel(first!.contender, sharedCipher !== '')],
      ...columns,
    ],
    [`${precisionNote(cells)} ${sourceNote(cells, run)}`],
  );
}

/** One table for each kind of work. `run` says where they were timed. */
export function speedsTables(workloads: WorkloadResult[], run: Run): DataTable[] {
  const kinds = groupBy(workloads, ({ workload }) => workloadKey({ ...workload, messageBytes: 0 }));
  return [...kinds.values()].map((own) => speedsTable(own, run));
}
