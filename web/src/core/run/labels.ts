/** What a Run's cells and workloads are called. */
import type { Badge } from '#core/document/model.ts';
import type { RowId } from '#core/catalog/catalog.ts';
import type { Workload } from '#core/plan/plan.ts';
import type { Scope } from '#core/operations/operation.ts';
import { OPERATIONS } from '#core/operations/operations.ts';
import type { Contender, Environment } from './run.ts';
import { countOf, formatBytes } from '#core/format/text.ts';

const SCOPE_LABELS: Record<Scope, string> = {
  'per-message': '',
  kernel: 'inside WebAssembly',
  'with-key-setup': 'with key setup',
  'main-thread': 'on the main thread',
  'via-worker': 'by way of a worker',
};

export const TIMING_LABELS: Record<Contender['constantTime'], string> = {
  yes: 'by design',
  no: 'no',
  platform: 'up to the browser',
  unknown: 'not known',
};

const OWN_LIBRARIES = ['tuned', 'gscm'];

export function isOwnCode({ library }: Contender): boolean {
  return OWN_LIBRARIES.includes(library);
}

function isUsersCode({ constantTime }: Contender): boolean {
  return constantTime === 'unknown';
}

/** A status belongs to the cipher. Beside this project's code or a user's, "recommended" would read as advice. */
export function statusLabels(contender: Contender): Badge[] {
  const { status } = contender;
  if (!isOwnCode(contender) && !isUsersCode(contender)) return [status];
  const caution = isOwnCode(contender) ? 'unaudited' : 'your code';
  return status === 'recommended' ? [caution] : [status, caution];
}

/** Released Runs name the build as well, as in "WebKitGTK". The samples CSV has it in lower case. */
export function commonBrowserName(browser: string): string {
  return browser.replace(/^playwright /i, '').replace(/^(webkit)gtk$/i, '$1');
}

/** "WebKit 2.50.1 (WebKitGTK)". */
export function browserTitle({ browser, browserVersion, browserBuild }: Environment): string {
  return [browser, browserVersion, browserBuild && `(${browserBuild})`].filter(Boolean).join(' ');
}

export function simdLabel({ simd, relaxedSimd }: Environment): string {
  if (relaxedSimd) return 'yes, with relaxed SIMD';
  return simd ? 'yes' : 'no';
}

export function hasMessage({ direction }: Pick<Workload, 'direction'>): boolean {
  return OPERATIONS[direction].fields.includes('messageBytes');
}

export function hasThroughput(workload: Pick<Workload, 'direction' | 'messageBytes'>): boolean {
  return hasMessage(workload) && workload.messageBytes > 0;
}

/** "Encrypting 16 KiB, with key setup". A chart leaves out the field that is on its axis. */
export function workloadLabel(workload: Workload, without?: keyof Workload): string {
  const { direction, messageBytes, aadBytes, scope, inFlight, workers, clients, fileBytes } =
    workload;
  const sized = hasMessage(workload) && without !== 'messageBytes';
  const { label, sizePreposition } = OPERATIONS[direction];
  const head = sized ? [label, sizePreposition, formatBytes(messageBytes)] : [label];
  const details: Partial<Record<keyof Workload, string | false>> = {
    fileBytes: fileBytes > 0 && `${formatBytes(fileBytes)} file`,
    aadBytes: aadBytes > 0 && `${formatBytes(aadBytes)} of associated data`,
    scope: SCOPE_LABELS[scope],
    inFlight: inFlight > 1 && `${inFlight} calls in flight`,
    workers: workers > 1 && `${workers} workers`,
    clients: clients > 0 && countOf(clients, 'client'),
  };
  const shown = Object.entries(details).filter(([field, text]) => text && field !== without);
  return [head.filter(Boolean).join(' '), ...shown.map(([, text]) => text)].join(', ');
}

type NamedRow = RowId & Pick<Contender, 'cipherName' | 'implementationName'>;

export function fullName({ cipherName, implementationName }: NamedRow): string {
  const saysBoth = implementationName.startsWith(cipherName);
  return saysBoth ? implementationName : `${cipherName} · ${implementationName}`;
}

function cipherIdentity({ cipher, keyBits }: RowId, among: RowId[]): string {
  const sizesDiffer = among.some((other) => other.cipher === cipher && other.keyBits !== keyBits);
  return sizesDiffer ? `${cipher}/${keyBits}` : cipher;
}

/** Names and colours a contender by whatever tells it from the others. */
export function distinguish(
  contender: NamedRow,
  among: NamedRow[],
): { label: string; identity: string } {
  const { implementation, implementationName, cipherName } = contender;
  const ciphersDiffer = among.some((other) => other.cipherName !== cipherName);
  const implementationsDiffer = among.some((other) => other.implementation !== implementation);
  if (ciphersDiffer && !implementationsDiffer) {
    return { label: cipherName, identity: cipherIdentity(contender, among) };
  }
  const label = implementationsDiffer && !ciphersDiffer ? implementationName : fullName(contender);
  return { label, identity: implementation };
}
