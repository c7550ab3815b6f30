/** The memory budget and the modelled link. */
import { InputError } from '#core/input-error.ts';
import { parseSizes } from '#core/plan/sizes.ts';
import { formatBytes } from '#core/format/text.ts';
import { readBitsPerSecond } from '#core/plan/rates.ts';
import type { Setting, Settings } from '../study.ts';

const LEAST_BUDGET_BYTES = 64 * 2 ** 20;
const MOST_BUDGET_BYTES = 2 * 2 ** 30;

export interface Server {
  budgetBytes: number;
  linkMbitPerSecond: number;
}

function parseBudget(text: string): number {
  const [size, ...others] = parseSizes(text.trim() || '0');
  if (others.length > 0) throw new InputError('Give one memory budget, such as 512 MiB.');
  const { bytes } = size!;
  if (bytes >= LEAST_BUDGET_BYTES && bytes <= MOST_BUDGET_BYTES) return bytes;
  throw new InputError(
    `The memory budget must be from ${formatBytes(LEAST_BUDGET_BYTES)} to ` +
      `${formatBytes(MOST_BUDGET_BYTES)}, not ${formatBytes(bytes)}. Give it a unit: 512 MiB.`,
  );
}

function parseLink(text: string): number {
  const mbit = readBitsPerSecond(text) / 1e6;
  if (mbit >= 1 && mbit <= 1e6) return mbit;
  throw new InputError(
    `"${text}" is not a link speed from 1 Mbit/s to 1000 Gbit/s. Try 100 Mbit/s or 10 Gbit/s.`,
  );
}

export const SETTINGS: Setting[] = [
  {
    id: 'memory',
    label: 'Memory budget',
    help: 'The most that the relay may allocate. Client counts that do not fit are listed and not run.',
    defaultText: '512 MiB',
    parse: parseBudget,
  },
  {
    id: 'link',
    label: 'Modelled link',
    help: 'The network speed that is assumed for claim 7 and the stable client counts. Nothing is sent over it.',
    defaultText: '100 Mbit/s',
    parse: parseLink,
  },
];

export function serverOf({ memory, link }: Settings): Server {
  return { budgetBytes: memory!, linkMbitPerSecond: link! };
}
